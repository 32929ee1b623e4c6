import { lineNaming } from "@/lib/checks/content/cite";
import { isLoneFile } from "@/lib/checks/content/companions";
import { sumOf } from "@/lib/checks/content/scale";
import { orphans } from "@/lib/checks/signals/layout";
import { count } from "@/lib/model/words";
import type { Block, ParsedSkill } from "@/lib/skill/parsed-skill";
import { normalise, wordsOf } from "@/lib/text/words";
import type { SectionEdit } from "../edits";
import { headingsOf, movableSections } from "../failure-patterns";
import type { MarkedSection } from "../section-marks";
import { quoted, shortListOf } from "../wording";
import type { Remedy } from "./remedy";

/** The Agent Skills specification advises a SKILL.md of under this many lines. */
const ADVISED_LINES = 500;
const WORTHWHILE_SHARE = 0.12;
/** Tests of the skill's scripts are for its author, so nothing needs to lead to them. */
const TEST_FILE = /(?:^|\/)(?:tests?\/|test_|conftest\.)|[._](?:test|spec)\.\w+$/;

/** A new file for each section, named after its heading. */
function movesOf(sections: MarkedSection[], { files }: ParsedSkill): Required<SectionEdit>[] {
  const taken = new Set(files.map(({ path }) => path.toLowerCase()));
  return sections.map(({ heading, line, endLine }) => {
    const name =
      wordsOf(normalise(heading))
        .filter((word) => /^[a-z]+$/.test(word))
        .slice(0, 4)
        .join("-") || "detail";
    const path = taken.has(`references/${name}.md`) ? `references/${name}-${line}.md` : `references/${name}.md`;
    taken.add(path);
    return { line, endLine, moveTo: { path, pointer: `Read ${path} when the task needs ${quoted(heading)}.` } };
  });
}

export const LAYOUT_REMEDIES: Record<string, Remedy> = {
  "split-into-references"({ subject: { lines, companions, skill }, sections }) {
    if (lines < (companions.files.length > 0 ? 300 : 150)) return null;
    const title = `Move detail out of the ${lines}-line SKILL.md`;
    const largest = movableSections(sections);
    const edits = movesOf(largest, skill);
    const saved = sumOf(largest, ({ line, endLine }) => endLine - line + 1);
    if (!edits[0] || saved < lines * WORTHWHILE_SHARE) {
      if (lines <= ADVISED_LINES) return null;
      const detail = `All of it is loaded on every use. Put what only some requests need in references/, and leave a line that says when to read it.`;
      return { title, detail, places: [], settles: ["single-file", "overlength"], facts: { lines: ADVISED_LINES } };
    }
    return {
      title,
      detail: `Start with ${headingsOf(largest)} (${count(saved, "line")}). Move ${edits.length === 1 ? "it" : "them"} to ${shortListOf(edits.map(({ moveTo }) => moveTo.path))}, and leave under ${edits.length === 1 ? "its" : "each"} heading a line such as: ${edits[0].moveTo.pointer}`,
      places: largest.map(({ line }) => line),
      edits,
    };
  },

  "index-files"({ subject, profile: { facts } }) {
    // A file has its condition already if a step names it, or the prose beside it says when.
    const isExplained = ({ section }: Block): boolean =>
      subject.statements.some(
        ({ block, cues }) => block.section === section && block.kind === "paragraph" && cues.has("condition"),
      );
    const unguided = subject.companions.files.filter(
      ({ path, role, named, isSkeleton, hasLoadCondition, isInFlow, mention }) =>
        role === "reference" &&
        !/^(?:assets|templates)\//.test(path) &&
        named &&
        !isSkeleton &&
        !hasLoadCondition &&
        !isInFlow &&
        !(mention && isExplained(mention)),
    );
    if (unguided.length === 0 || facts.hasLoadConditions === null) return null;
    return {
      title: "Say when to load each reference file",
      detail: `Beside ${shortListOf(unguided.map(({ path }) => path))}, name the kind of request that needs the file and the kind that does not, so that an agent reads only what it needs.`,
      places: unguided.flatMap(({ path, mention }) =>
        mention ? lineNaming(path, mention, subject.skill.main.lines) : [],
      ),
      improves: ["load-conditions"],
      facts: { hasLoadConditions: true },
    };
  },

  "link-orphans"({ subject }) {
    const files = orphans(subject).filter(({ role, path }) => role !== "asset" && !TEST_FILE.test(path));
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

  "add-missing-files": ({ subject: { companions, skill } }) =>
    // A SKILL.md that came alone may have all its files at home.
    companions.missing.length === 0 || isLoneFile(skill)
      ? null
      : {
          title: `Ship ${count(companions.missing.length, "missing file")}`,
          detail: `SKILL.md sends the agent to ${shortListOf(companions.missing.map(({ path }) => path))}, which the skill does not include. Add what is missing or drop the pointer.`,
          places: companions.missing.map(({ path, mention }) => lineNaming(path, mention, skill.main.lines)),
          settles: ["missing-files"],
          improves: ["references"],
          facts: { companions: "real" },
        },

  "fill-skeletons"({ subject }) {
    const files = subject.companions.files.filter(
      ({ isSkeleton, path }) => isSkeleton && !path.endsWith("__init__.py"),
    );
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
