import { fileChanges } from "@/lib/audit/diff-versions";
import { driftSentence } from "./blocks/drift-blocks";
import { digestOf, type Problem } from "@/lib/export/problems";
import type { FileEntry } from "@/lib/model/evaluation";
import type { Drift } from "@/lib/model/oversight";
import { ABILITY_LISTS, recordedFindings, shortHash, type Footprint } from "./footprint";
import { HOOK_RULES, type Subject } from "./subject";

function entriesOf(files: Record<string, string> = {}): FileEntry[] {
  return Object.entries(files).map(([path, hash]) => ({ path, hash: shortHash(hash), size: 0, isText: true }));
}

function sourceChange({ source: before }: Footprint, { source: after }: Subject): Drift["source"] {
  return before !== undefined && after !== undefined && before !== after ? { before, after } : undefined;
}

/**
 * Undefined when the files and the source are the same. A newer Skillbento may see more in the same files, and that is
 * no change to the skill.
 */
export function driftOf(before: Footprint | undefined, subject: Subject, path: string): Drift | undefined {
  const source = before && sourceChange(before, subject);
  if (before?.hash === subject.contentHash && source === undefined) return undefined;
  const abilities = Object.entries(ABILITY_LISTS).flatMap(([kind, list]) =>
    subject.abilities.filter((ability) => ability.kind === kind && !before?.[list]?.includes(ability.value)),
  );
  // A hook is listed as a hook. The finding that only says that it exists would list it twice.
  const findings = recordedFindings(subject)
    .filter(({ rule }) => !HOOK_RULES.includes(rule))
    .filter(({ fingerprint }) => before?.findings?.[shortHash(fingerprint)] === undefined)
    .map(({ rule, title, level, file, line }) => ({ rule, title, level, file, line }));
  const files =
    before?.files && Object.keys(subject.files).length > 0
      ? fileChanges(entriesOf(before.files), entriesOf(subject.files))
      : [];
  return {
    kind: subject.kind,
    name: subject.name,
    path,
    change: before ? "changed" : "added",
    abilities,
    findings,
    files: files.map(({ path, change }) => ({ path, change })),
    source,
  };
}

/** For what has only come or gone, or whose content is not known. */
export function bareDrift({ kind, name, path, change }: Pick<Drift, "kind" | "name" | "path" | "change">): Drift {
  return { kind, name, path, change, abilities: [], findings: [], files: [] };
}

const UNAPPROVED = { group: "rules", level: "error", severity: "high", answer: "clear", fails: true } as const;
export const UNAPPROVED_RULE = "not-approved";

/** A difference from the lock as a problem, on the line of the weightiest thing that is new. */
export function unapprovedProblem(
  drift: Drift,
  { mainFile, contentHash }: Pick<Subject, "mainFile" | "contentHash">,
): Problem {
  const edited = drift.files.find(({ change }) => change !== "removed")?.path;
  const { file = edited ?? mainFile, line = 1 } = drift.abilities[0] ?? drift.findings[0] ?? {};
  const titles = { added: "Not approved", changed: "Changed since approval", removed: "Removed since approval" };
  return {
    ...UNAPPROVED,
    rule: UNAPPROVED_RULE,
    title: titles[drift.change],
    message: driftSentence(drift),
    fix: "Read the change, and record it with `skillbento approve`.",
    file,
    line,
    quote: "",
    fingerprint: digestOf(UNAPPROVED_RULE, drift.path, contentHash),
  };
}
