import { findingItem, LIST_LIMIT } from "@/lib/bento/blocks/shared";
import { makeBlock, type BlockDraft } from "@/lib/bento/make-block";
import type { Item, Panel } from "@/lib/bento/panels";
import type { Block } from "@/lib/bento/schema";
import { capitalise, count, listOf } from "@/lib/model/words";
import { NEED_LABELS } from "@/lib/model/labels";
import type { Capability } from "@/lib/model/security";
import { failsSkill } from "@/lib/model/fails-skill";
import type { VersionDiff } from "@/lib/model/version-diff";

const REACH: { kind: Capability["kind"]; noun: string; icon: string; detail: string }[] = [
  { kind: "host", noun: "host", icon: "plug", detail: "The earlier version did not contact these." },
  { kind: "program", noun: "program", icon: "play", detail: "The earlier version did not run these." },
  { kind: "permission", noun: "permission", icon: "shield", detail: "The earlier version did not ask for these." },
  { kind: "variable", noun: "variable", icon: "sigma", detail: "It now reads these from the environment." },
  { kind: "path", noun: "path", icon: "folder-tree", detail: "It now touches these outside its own folder." },
];
const SEVERITY_RANKS = { high: 0, medium: 1, low: 2 };

/** What a person should know before an update, as Bento blocks. Files and scores come after these. */
export function diffBlocks(diff: VersionDiff): Block[] {
  return [
    ...REACH.map((reach) => reachDraft(diff, reach)),
    findingsDraft(diff),
    gatesDraft(diff),
    faultsDraft(diff),
    behavioursDraft(diff),
    needsDraft(diff),
    goneDraft(diff),
  ]
    .filter((draft) => draft !== null)
    .map(makeBlock);
}

function listPanels(items: Item[]): Panel[] {
  const list: Panel = { kind: "items", items: items.slice(0, LIST_LIMIT), shown: 5 };
  if (items.length <= LIST_LIMIT) return [list];
  return [list, { kind: "text", text: `The reports' JSON exports hold ${items.length - LIST_LIMIT} more.` }];
}

function reachDraft(
  { capabilities }: VersionDiff,
  { kind, noun, icon, detail }: (typeof REACH)[number],
): BlockDraft | null {
  const added = capabilities.added.filter((capability) => capability.kind === kind);
  if (added.length === 0) return null;
  const items = added.map(({ value, declared, locations }): Item => ({
    title: value,
    citations: locations.slice(0, 1),
    ...(!declared && { tone: "warning", tag: "not in SKILL.md" }),
  }));
  return {
    id: `new-${noun}s`,
    type: "issue",
    level: "notable",
    why: "The update reaches further than the earlier version",
    tone: "warning",
    icon,
    label: `${capitalise(noun)}s`,
    headline: count(added.length, `new ${noun}`),
    detail,
    panels: listPanels(items),
  };
}

function findingsDraft({ findings: { added } }: VersionDiff): BlockDraft | null {
  if (added.length === 0) return null;
  const fails = added.some(failsSkill);
  const items = added
    .toSorted((a, b) => SEVERITY_RANKS[a.severity] - SEVERITY_RANKS[b.severity])
    .map((finding): Item => ({
      ...findingItem(finding),
      ...(finding.foundBy !== "model" && { href: `/rules#${finding.rule}` }),
      text: `${capitalise(finding.severity)} severity. ${finding.message}`,
      tone: failsSkill(finding) ? "error" : "warning",
    }));
  return {
    id: "new-findings",
    type: "issue",
    level: fails ? "critical" : "notable",
    why: "A new security finding",
    tone: fails ? "error" : "warning",
    icon: "shield-alert",
    label: "Security",
    headline: count(added.length, "new security finding"),
    detail: "The scan did not find these in the earlier version.",
    panels: listPanels(items),
  };
}

function gatesDraft({ gateFailures: { added } }: VersionDiff): BlockDraft | null {
  if (added.length === 0) return null;
  return {
    id: "new-gate-failures",
    type: "gate",
    level: "critical",
    why: "A failed gate",
    tone: "error",
    icon: "x-circle",
    label: "Gates",
    headline: count(added.length, "new gate failure"),
    detail: "A skill that fails a gate gets no score, and some clients will not load it.",
    panels: listPanels(added.map(findingItem)),
  };
}

function faultsDraft({ faults: { added } }: VersionDiff): BlockDraft | null {
  if (added.length === 0) return null;
  return {
    id: "new-faults",
    type: "issue",
    level: "notable",
    why: "An agent that follows the skill will hit these",
    tone: "warning",
    icon: "wrench",
    label: "Faults",
    headline: count(added.length, "new fault"),
    detail: "An agent that follows the skill will run into these.",
    panels: listPanels(added.map((fault) => findingItem({ ...fault, severity: "high" }))),
  };
}

function behavioursDraft({ behaviours: { added } }: VersionDiff): BlockDraft | null {
  if (added.length === 0) return null;
  const items = added.map(({ title, file, line, quote }): Item => ({ title, citations: [{ file, line, quote }] }));
  return {
    id: "new-capabilities",
    type: "insight",
    level: "normal",
    why: "Plain facts, which are no findings",
    tone: "neutral",
    icon: "play",
    label: "Capabilities",
    headline: "What else it now does",
    detail: "These are plain facts about the later version, and no objection to it.",
    panels: listPanels(items),
  };
}

function needsDraft({ needs: { added } }: VersionDiff): BlockDraft | null {
  if (added.length === 0) return null;
  return {
    id: "new-needs",
    type: "issue",
    level: "notable",
    why: "It may no longer work where it did",
    tone: "warning",
    icon: "monitor-smartphone",
    label: "Needs",
    status: "estimated",
    headline: "It needs more from your setup",
    detail: `Its core job now needs ${listOf(added.map((need) => NEED_LABELS[need]))}.`,
  };
}

function goneDraft({ findings, gateFailures, faults, capabilities, needs }: VersionDiff): BlockDraft | null {
  const items: Item[] = [
    ...findings.removed.map(({ title }) => ({ title: `Finding: ${title}` })),
    ...gateFailures.removed.map(({ title }) => ({ title: `Gate failure: ${title}` })),
    ...faults.removed.map(({ title }) => ({ title: `Fault: ${title}` })),
    ...capabilities.removed.map(({ value, kind }) => ({ title: `${capitalise(kind)}: ${value}` })),
    ...needs.removed.map((need) => ({ title: `The need for ${NEED_LABELS[need]}` })),
  ];
  if (items.length === 0) return null;
  return {
    id: "no-longer",
    type: "strength",
    level: "normal",
    why: "Only the earlier version has these",
    tone: "success",
    icon: "shield-check",
    label: "Fixed or dropped",
    headline: "Gone in the later version",
    panels: listPanels(items.map((item) => ({ ...item, tone: "success" }))),
  };
}
