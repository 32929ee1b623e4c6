import { makeBlock, type BlockDraft } from "@/lib/bento/make-block";
import type { Block, Size } from "@/lib/bento/schema";
import { count, formatNumber, listOf } from "@/lib/model/words";
import type { CollectionSummary, Overlap } from "@/lib/model/collection";
import { MAX_OVERLAPS } from "./find-overlaps";

/** A common size of context window, to turn a count of tokens into something felt. */
const CONTEXT_TOKENS = 200_000;
const COSTLY_SHARE = 0.05;
/** A list this short would leave most of a tall tile empty. */
const SHORT_LIST = 2;

/** A collection's summary as Bento blocks. The page adds each block's list of skills. */
export function summaryBlocks(summary: CollectionSummary, overlaps: Overlap[]): Block[] {
  const findings = [
    objectionsDraft(summary),
    unreadDraft(summary),
    improveDraft(summary),
    overlapsDraft(overlaps),
    duplicatesDraft(summary),
    verdictsDraft(summary),
    costDraft(summary),
    benchmarksDraft(summary),
  ];
  const drafts = summary.evaluated === 0 ? [unreadDraft(summary)] : findings;
  return drafts.filter((draft) => draft !== null).map(makeBlock);
}

/** Each part that is not zero, as a clause with its verb in the singular or the plural. */
function counted(parts: [amount: number, one: string, several?: string][]): string {
  const present = parts.filter(([amount]) => amount > 0);
  return listOf(present.map(([amount, one, several = one]) => count(amount, one, several)));
}

function sizeFor(list: unknown[]): Size | undefined {
  return list.length <= SHORT_LIST ? "default" : undefined;
}

function objectionsDraft({ answers, failures, needingAttention }: CollectionSummary): BlockDraft | null {
  const total = needingAttention.length;
  if (total === 0) return null;
  const isCritical = answers.avoid > 0 || failures.some(({ digest }) => digest.security === "failed");
  return {
    id: "failures",
    type: "issue",
    level: isCritical ? "critical" : "notable",
    why: "Something was found that matters before an install",
    size: "prominent",
    tone: isCritical ? "error" : "warning",
    icon: "shield-alert",
    label: "Objections",
    headline: `${count(total, "skill needs", "skills need")} a look`,
    detail: "Each is here for a fact in its files, never for its score. The gravest come first.",
  };
}

function unreadDraft({ unreadable, incompleteScans }: CollectionSummary): BlockDraft | null {
  const total = unreadable.length + incompleteScans.length;
  if (total === 0) return null;
  const causes = counted([
    [unreadable.length, "could not be evaluated"],
    [incompleteScans.length, "has files that the scan could not read", "have files that the scan could not read"],
  ]);
  return {
    id: "not-fully-checked",
    type: "issue",
    level: "notable",
    why: "What was not read cannot be vouched for",
    size: "prominent",
    tone: "warning",
    icon: "eye-off",
    label: "Gaps",
    headline: `${count(total, "skill")} not fully checked`,
    detail: `${causes}.`,
  };
}

function improveDraft({ improveFirst }: CollectionSummary): BlockDraft | null {
  if (improveFirst.length === 0) return null;
  return {
    id: "improve-first",
    type: "insight",
    level: "notable",
    why: "Where work pays most",
    size: sizeFor(improveFirst),
    tone: "highlight",
    icon: "wrench",
    label: "Priorities",
    status: "estimated",
    headline: "Improve these first",
    detail:
      "For their authors: any that fail a gate or the scan, then the lowest grades, each with its first fix. Points are for its three best fixes together.",
  };
}

function overlapsDraft(overlaps: Overlap[]): BlockDraft | null {
  if (overlaps.length === 0) return null;
  return {
    id: "overlaps",
    type: "issue",
    level: "notable",
    why: "An agent may load the wrong skill",
    size: sizeFor(overlaps),
    tone: "warning",
    icon: "shapes",
    label: "Overlaps",
    status: "estimated",
    headline: `${overlaps.length === MAX_OVERLAPS ? "At least " : ""}${count(overlaps.length, "pair competes", "pairs compete")} for requests`,
    detail: "An agent picks a skill by its description alone. Merge each pair, or say in each what it is not for.",
  };
}

function duplicatesDraft({ duplicates }: CollectionSummary): BlockDraft | null {
  if (duplicates.length === 0) return null;
  const shadowed = duplicates.filter(({ kind }) => kind === "shadowed").length;
  const kinds = counted([
    [shadowed, "is shared by skills that differ", "are shared by skills that differ"],
    [duplicates.length - shadowed, "belongs to identical copies", "belong to identical copies"],
  ]);
  return {
    id: "duplicates",
    type: "issue",
    level: shadowed > 0 ? "notable" : "normal",
    why: "Only one skill of a name is installed",
    size: sizeFor(duplicates),
    tone: shadowed > 0 ? "warning" : "neutral",
    icon: "files",
    label: "Duplicates",
    headline: `${count(duplicates.length, "name is", "names are")} used more than once`,
    detail: `${kinds}. Installed as plain skills, only one of each name is kept. In different plugins they stay apart.`,
  };
}

function verdictsDraft({ verdicts, evaluated }: CollectionSummary): BlockDraft {
  return {
    id: "verdicts",
    type: "score",
    level: "normal",
    why: "How well the collection is written",
    tone: "highlight",
    icon: "stamp",
    label: "Writing",
    status: "estimated",
    headline: `${formatNumber(verdicts.excellent + verdicts.good)} of ${formatNumber(evaluated)} rated good or better`,
    detail: "This rates how the skills are written. It is no reason for or against an install.",
  };
}

function costDraft({ standingCost: { tokens, skills } }: CollectionSummary): BlockDraft {
  const share = tokens / CONTEXT_TOKENS;
  const felt = share < 0.001 ? "under 0.1%" : `${formatNumber(share * 100)}%`;
  return {
    id: "standing-cost",
    type: "insight",
    level: "normal",
    why: "Paid whether or not a skill is used",
    tone: share > COSTLY_SHARE ? "warning" : "highlight",
    icon: "coins",
    label: "Context cost",
    status: "estimated",
    figure: { value: formatNumber(tokens), unit: "tokens" },
    headline: "Spent in every conversation",
    detail: `With all of them installed, the names and descriptions of ${count(skills, "skill")} take ${felt} of a ${formatNumber(CONTEXT_TOKENS)}-token context before anyone has said a word.`,
  };
}

function benchmarksDraft({ benchmarks, evaluated }: CollectionSummary): BlockDraft {
  const block = {
    id: "benchmarks",
    type: "comparison",
    level: "normal",
    why: "An outside result, never blended into the score",
    tone: "neutral",
    icon: "flask-conical",
    label: "SkillTester",
  } as const;
  if (benchmarks.unknown === evaluated) {
    const detail = "SkillTester was not asked, or did not answer. A skill's own report can ask again.";
    return { ...block, status: "not-run", headline: "No benchmarks to show", detail };
  }
  const others = counted([
    [benchmarks.olderVersion, "was tested in an older version", "were tested in an older version"],
    [benchmarks.notTested, "has not been tested", "have not been tested"],
    [benchmarks.unknown, "could not be looked up"],
  ]);
  return {
    ...block,
    headline: `${formatNumber(benchmarks.verified)} of ${formatNumber(evaluated)} benchmarked`,
    detail: others ? `${others}. A missing benchmark says nothing about a skill.` : undefined,
  };
}
