import { count, listOf } from "@/lib/model/words";
import { ANSWER_WORDS } from "@/lib/model/answer-levels";
import type { Evaluation, FileEntry } from "@/lib/model/evaluation";
import type { Finding } from "@/lib/model/finding";
import type { IntegrityFinding } from "@/lib/model/integrity";
import type { Origin } from "@/lib/model/package";
import type { Quality } from "@/lib/model/quality";
import type { Capability, SecurityFinding } from "@/lib/model/security";
import { failsSkill, isCapabilityNote } from "@/lib/model/fails-skill";
import type { Changes, FileChange, ScoreChange, VersionDiff } from "@/lib/model/version-diff";
import { groupBy } from "./find-duplicates";
import { estimateOf, isTie } from "./scorer-error";
import { diffWording } from "./text-diff";

type Facts = Omit<VersionDiff, "outcome" | "headline">;

const CAPABILITY_KINDS: Capability["kind"][] = ["host", "program", "permission", "variable", "path"];

export function diffVersions(before: Evaluation, after: Evaluation): VersionDiff {
  const changed = <Item>(
    itemsOf: (evaluation: Evaluation) => Item[],
    ...keys: ((item: Item) => string)[]
  ): Changes<Item> => keys.reduce(cancelMatches<Item>, { removed: itemsOf(before), added: itemsOf(after) });
  const facts: Facts = {
    answer: { before: before.answer, after: after.answer },
    isBackwards: isOlder(after.origin, before.origin),
    caveats: caveatsOf(before, after),
    capabilities: changed(orderedCapabilities, ({ kind, value }) => `${kind} ${value}`),
    findings: changed(({ security }) => security.findings.filter(isFinding), inSameFile, findingKey),
    behaviours: changed(behavioursOf, ({ rule }) => rule),
    faults: changed(
      ({ integrity }) => integrity.findings.filter(({ severity }) => severity === "error"),
      inSameFile,
      findingKey,
    ),
    gateFailures: changed(
      ({ gates }) => gates.results.flatMap((gate) => gate.failures),
      ({ rule }) => rule,
    ),
    needs: changed(({ fit }) => fit.needs, String),
    description: diffWording(before.skill.description, after.skill.description),
    files: fileChanges(before.files, after.files),
    verdict: { before: before.verdict, after: after.verdict },
    scores: [
      scoreChange("Quality score", 60, before.quality, after.quality),
      scoreChange("Grade", after.grade.max, before.grade, after.grade),
      ...dimensionChanges(before.grade, after.grade),
    ],
  };
  return { ...conclude(facts, before, after), ...facts };
}

/** Lines shift and files move, so a finding is the same one when its rule, severity and text are. */
function findingKey({ rule, severity, quote }: Finding | IntegrityFinding): string {
  return `${rule} ${severity} ${quote.trim()}`;
}

function inSameFile(finding: Finding | IntegrityFinding): string {
  return `${findingKey(finding)} ${finding.file}`;
}

function isFinding(finding: SecurityFinding): boolean {
  return !isCapabilityNote(finding);
}

/** One of each kind: a further call of a program that it ran already is no news. */
function behavioursOf({ security }: Evaluation): SecurityFinding[] {
  return [...groupBy(security.findings.filter(isCapabilityNote), ({ rule }) => rule).values()].map(([first]) => first);
}

function orderedCapabilities({ security }: Evaluation): Capability[] {
  return CAPABILITY_KINDS.flatMap((kind) => security.capabilities.filter((capability) => capability.kind === kind));
}

/** Each removed item cancels one added item of the same key, so a second copy of an old finding is still new. */
function cancelMatches<Item>({ removed, added }: Changes<Item>, keyOf: (item: Item) => string): Changes<Item> {
  const unmatched: Map<string, Item[]> = groupBy(removed, keyOf);
  const stillAdded = added.filter((item) => unmatched.get(keyOf(item))?.pop() === undefined);
  return { added: stillAdded, removed: [...unmatched.values()].flat() };
}

export function fileChanges(before: FileEntry[], after: FileEntry[]): FileChange[] {
  const oldHashes = new Map(before.map(({ path, hash }) => [path, hash]));
  const newPaths = new Set(after.map(({ path }) => path));
  const gone: Map<string, FileEntry[]> = groupBy(
    before.filter(({ path }) => !newPaths.has(path)),
    ({ hash }) => hash,
  );
  const present = after.flatMap(({ path, hash, isText }): FileChange[] => {
    if (oldHashes.has(path)) return oldHashes.get(path) === hash ? [] : [{ path, change: "changed", isText }];
    const from = gone.get(hash)?.pop()?.path;
    return [from === undefined ? { path, change: "added", isText } : { path, change: "renamed", from, isText }];
  });
  const removed = [...gone.values()]
    .flat()
    .map(({ path, isText }): FileChange => ({ path, change: "removed", isText }));
  return [...present, ...removed];
}

function scoreChange(label: string, max: number, before: Quality | null, after: Quality | null): ScoreChange {
  const withinError = before !== null && after !== null && isTie(estimateOf(before), estimateOf(after));
  return { label, max, before: before?.total ?? null, after: after?.total ?? null, withinError };
}

function dimensionChanges(before: Quality, after: Quality): ScoreChange[] {
  return after.dimensions.flatMap(({ id, label, score, max, typicalError }) => {
    const old = before.dimensions.find((dimension) => dimension.id === id);
    if (!old || old.score === score) return [];
    const withinError = isTie({ points: old.score, typicalError: old.typicalError }, { points: score, typicalError });
    return [{ label, max, before: old.score, after: score, withinError }];
  });
}

function isOlder(one: Origin, other: Origin): boolean {
  const isSameSource = one.historyKey !== undefined && one.historyKey === other.historyKey;
  return isSameSource && Date.parse(one.committedAt ?? "") < Date.parse(other.committedAt ?? "");
}

function caveatsOf(before: Evaluation, after: Evaluation): string[] {
  const caveats: string[] = [];
  if (isOlder(after.origin, before.origin)) {
    caveats.push("This goes from a newer commit back to an older one, so it does not show what updating would add.");
  }
  if (before.skill.name !== after.skill.name) caveats.push("The two reports are of skills with different names.");
  if (after.security.status !== "measured") {
    caveats.push("The scan of the later version is incomplete, so it may do more than is listed here.");
  }
  if (before.integrity.status === "not-run" && after.integrity.findings.length > 0) {
    caveats.push("The earlier report did not look for faults, so one that is listed as new may be old.");
  }
  if (before.engineVersion !== after.engineVersion) {
    caveats.push(
      `Skillbento ${before.engineVersion} made the earlier report and ${after.engineVersion} the later, so some differences may come from its rules.`,
    );
  }
  return caveats;
}

function conclude(facts: Facts, before: Evaluation, after: Evaluation): Pick<VersionDiff, "outcome" | "headline"> {
  const additions = additionsOf(facts);
  const step = facts.isBackwards ? "Going back" : "This update";
  if (additions.length > 0) {
    const breaks = facts.findings.added.some(failsSkill) || (before.gates.passed && !after.gates.passed);
    return { outcome: breaks ? "stop" : "review", headline: `${step} adds ${listOf(additions)}` };
  }
  if (facts.behaviours.added.length > 0) {
    const amount = count(facts.behaviours.added.length, "capability", "capabilities");
    return { outcome: "review", headline: `${step} adds ${amount}` };
  }
  if (before.skill.contentHash === after.skill.contentHash) {
    return { outcome: "identical", headline: "The two versions have the same files" };
  }
  if (after.answer.level !== "clear") {
    const headline = `Nothing new was found, but the answer is "${ANSWER_WORDS[after.answer.level]}"`;
    return { outcome: "review", headline };
  }
  const headline = facts.isBackwards ? "Going back adds nothing" : "No new hosts, programs, permissions or findings";
  return { outcome: "nothing-new", headline };
}

function additionsOf({ capabilities, findings, faults, gateFailures, needs }: Facts): string[] {
  const amounts: (readonly [amount: number, noun: string])[] = [
    ...CAPABILITY_KINDS.map(
      (kind) => [capabilities.added.filter((added) => added.kind === kind).length, kind] as const,
    ),
    [findings.added.length, "finding"],
    [faults.added.length, "fault"],
    [gateFailures.added.length, "failed gate"],
    [needs.added.length, "need"],
  ];
  return amounts.flatMap(([amount, noun]) => (amount > 0 ? [count(amount, noun)] : []));
}
