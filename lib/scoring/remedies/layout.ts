import { sumOf } from "@/lib/checks/content/scale";
import { orphans, usedReferences } from "@/lib/checks/signals/layout";
import { headingsOf, movableSections } from "../failure-patterns";
import { shortListOf } from "../wording";
import { count } from "@/lib/model/words";
import type { Remedy } from "./remedy";

export const LAYOUT_REMEDIES: Record<string, Remedy> = {
  "split-into-references"(diagnosis) {
    const { lines, companions } = diagnosis.subject;
    if (lines < (companions.files.length > 0 ? 300 : 150)) return null;
    const largest = movableSections(diagnosis.sections);
    const saved = sumOf(largest, ({ line, endLine }) => endLine - line + 1);
    return {
      title: `Move detail out of the ${lines}-line SKILL.md`,
      detail: `Start with ${headingsOf(largest) || "the longest parts"} (${count(saved, "line")}). Put each in references/, and leave a line that says when to read it.`,
      places: largest.map(({ line }) => line),
      settles: ["single-file", "overlength"],
      improves: ["references", "detail-on-demand", "load-conditions", "pointers-in-steps"],
      facts: { lines: Math.min(lines, 299), companions: "real", hasLoadConditions: true },
    };
  },

  "index-files"({ subject, profile: { facts } }) {
    const references = usedReferences(subject);
    if (references.length === 0 || facts.hasLoadConditions === null) return null;
    if (facts.hasIndexTable && facts.hasLoadConditions && facts.hasDoNotLoad) return null;
    const unguided = references.filter(({ hasLoadCondition }) => !hasLoadCondition);
    const files = unguided.length > 0 ? unguided : references;
    const names = shortListOf(files.map(({ path }) => path));
    const { index } = subject.companions;
    const columns = unguided.length > 0 ? "“Load when” and “Do not load” columns" : "a “Do not load” column";
    return {
      title:
        unguided.length > 0
          ? "Say when to load each reference file"
          : facts.hasIndexTable
            ? "Say when to leave a file unread"
            : "Add a File Index",
      detail:
        index && facts.hasIndexTable
          ? `The table at line ${index.line} lists the files. For ${names}, add ${columns}.`
          : `Near the top, list ${names} in a table with the columns File, Load when and Do not load, so that an agent reads only what the request needs.`,
      places: files.flatMap(({ mention }) => mention?.line ?? []),
      settles: ["file-index", "index-table", "do-not-load"],
      improves: ["load-conditions"],
      facts: { hasIndexTable: true, hasLoadConditions: true, hasDoNotLoad: true },
    };
  },

  "link-orphans"({ subject }) {
    const files = orphans(subject).filter(({ role }) => role !== "asset");
    if (files.length === 0) return null;
    const hasReference = files.some(({ role }) => role === "reference");
    return {
      title: `Point to ${count(files.length, "unused file")}`,
      detail: `Nothing leads to ${shortListOf(files.map(({ path }) => path))}. Name each at the step that needs it, or delete it.`,
      places: [],
      settles: ["orphaned-files"],
      improves: hasReference ? ["references", "pointers-in-steps", "detail-on-demand"] : ["bundled-tools"],
    };
  },

  "add-missing-files": ({ subject: { companions } }) =>
    companions.missing.length === 0
      ? null
      : {
          title: `Ship ${count(companions.missing.length, "missing file")}`,
          detail: `SKILL.md sends the agent to ${shortListOf(companions.missing.map(({ path }) => path))}, which the skill does not include. Add what is missing or drop the pointer.`,
          places: companions.missing.map(({ mention }) => mention.line),
          settles: ["missing-files"],
          improves: ["references"],
          facts: { companions: "real" },
        },

  "fill-skeletons"({ subject }) {
    const files = subject.companions.files.filter(({ isSkeleton }) => isSkeleton);
    if (files.length === 0) return null;
    return {
      title: `Fill or delete ${count(files.length, "empty file")}`,
      detail: `An agent that opens ${shortListOf(files.map(({ path }) => path))} finds next to nothing.`,
      places: files.flatMap(({ mention }) => mention?.line ?? []),
      improves: ["references", "detail-on-demand"],
      facts: { companions: "real" },
    };
  },
};
