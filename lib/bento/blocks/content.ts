import type { Evaluation } from "@/lib/model/evaluation";
import type { Companion, Content, KnowledgeType } from "@/lib/model/quality";
import { KNOWLEDGE } from "../knowledge";
import { makeBlock } from "../make-block";
import type { Item, Tone } from "../panels";
import type { Block } from "../schema";
import { count, formatNumber, roughly } from "@/lib/model/words";
import { cite, LIST_LIMIT, overflowPanels } from "./shared";

const KNOWLEDGE_TYPES: KnowledgeType[] = ["expert", "activation", "redundant"];

export function knowledgeBlock({ content: { ratio, sections } }: Evaluation): Block {
  const rows = sections
    .slice(0, LIST_LIMIT)
    .map(({ file, line, heading, type, reason }) => [
      { text: heading || "Opening", at: { file, line } },
      { text: KNOWLEDGE[type].label, tone: KNOWLEDGE[type].tone },
      { text: reason },
    ]);
  const empty = KNOWLEDGE_TYPES.every((type) => ratio[type] === 0) || sections.length === 0;
  return makeBlock({
    id: "knowledge-ratio",
    type: "insight",
    level: "normal",
    why: "What the text adds to a model's own knowledge",
    tone: "highlight",
    icon: "layers",
    label: "Knowledge mix",
    status: "estimated",
    headline: empty ? "There is no text to weigh" : `${Math.round(ratio.expert)}% of it is expert knowledge`,
    panels: empty
      ? []
      : [
          {
            kind: "split",
            parts: KNOWLEDGE_TYPES.map((type) => ({
              label: `${KNOWLEDGE[type].label}: ${KNOWLEDGE[type].meaning}`,
              value: ratio[type],
              text: `${Math.round(ratio[type])}%`,
              tone: KNOWLEDGE[type].tone,
            })),
          },
        ],
    backgroundTitle: "Section by section",
    background: empty
      ? []
      : [
          { kind: "table", title: "Sections", columns: ["Section", "Mark", "Why"], rows },
          ...overflowPanels(sections.length, "section"),
        ],
  });
}

export function tokensBlock({ content: { tokens }, skill }: Evaluation): Block {
  const part = (
    label: string,
    value: number,
    tone: Tone,
  ): { label: string; value: number; text: string; tone: Tone } => ({
    label,
    value,
    text: formatNumber(value),
    tone,
  });
  return makeBlock({
    id: "context-cost",
    type: "insight",
    level: "normal",
    why: "What it costs in context",
    tone: "highlight",
    icon: "coins",
    label: "Context cost",
    status: "estimated",
    headline: `About ${count(roughly(tokens.onLoad), "token")} each time it loads`,
    detail: skill.autoInvoked ? undefined : "It asks to be loaded only when you call it by name.",
    panels: [
      {
        kind: "split",
        parts: [
          part("Always: its name and description", tokens.always, "warning"),
          part("On load: the body of SKILL.md", tokens.onLoad, "highlight"),
          part("On demand: its reference documents", tokens.onDemand, "neutral"),
        ],
      },
    ],
  });
}

const PATTERNS: Record<Content["pattern"]["id"], string> = {
  mindset: "Teaches a mindset",
  navigation: "Points the way to other files",
  philosophy: "Sets out a philosophy",
  process: "Walks through a process",
  tool: "Works as a tool manual",
  none: "Follows no clear pattern",
};

export function designBlock({ content: { pattern, freedom } }: Evaluation): Block {
  return makeBlock({
    id: "design-pattern",
    type: "insight",
    level: "minor",
    why: "Describes the skill and judges nothing",
    tone: "highlight",
    icon: "shapes",
    label: "Design pattern",
    status: "estimated",
    headline: PATTERNS[pattern.id],
    detail: pattern.reason,
    backgroundTitle: "Pattern and freedom",
    background: [
      {
        kind: "text",
        title: `It gives ${freedom.given} freedom; the task suits ${freedom.suited}`,
        text: freedom.reason,
      },
    ],
  });
}

const SIGNPOSTS: { key: keyof Content["features"]; title: string; needsCompanions?: true }[] = [
  { key: "triggers", title: "The description says when to use it" },
  { key: "exclusions", title: "The description says when not to" },
  { key: "scopeBoundary", title: "A scope boundary" },
  { key: "fileIndex", title: "An index of its files", needsCompanions: true },
  { key: "loadConditions", title: "When to load each file", needsCompanions: true },
];

export function signpostsBlock({ content: { features, companions } }: Evaluation): Block {
  const expected = SIGNPOSTS.filter(
    ({ key, needsCompanions }) => !needsCompanions || companions.length > 0 || features[key],
  );
  const present = expected.filter(({ key }) => features[key]).length;
  const items = expected.map(({ key, title }): Item => {
    const evidence = features[key];
    return evidence
      ? { title, tone: "success", citations: [cite(evidence)] }
      : { title, tone: "neutral", tag: "Missing" };
  });
  return makeBlock({
    id: "signposts",
    type: present === expected.length ? "strength" : "insight",
    level: "minor",
    why: "Already counted in the grade",
    tone: present === expected.length ? "success" : "neutral",
    icon: "signpost",
    label: "Signposts",
    headline: `Gives ${present} of ${expected.length} cues for when to use it`,
    backgroundTitle: "Which ones",
    background: [{ kind: "items", items, shown: items.length }],
  });
}

const COMPANION_STATES: Record<Companion["state"], { tag: string; tone: Tone }> = {
  missing: { tag: "Named, but missing", tone: "error" },
  skeleton: { tag: "Nearly empty", tone: "warning" },
  orphaned: { tag: "Never mentioned", tone: "warning" },
  mentioned: { tag: "Mentioned", tone: "success" },
  indexed: { tag: "In the file index", tone: "success" },
};

const POINTER_VERDICTS = {
  pointer: "Points to its sources",
  prose: "Is prose",
  borderline: "Is part pointer, part prose",
};

function companionItem({ path, state, mention, pointer }: Companion): Item {
  const judged = pointer?.status === "model-judged" ? " (model-judged)" : "";
  return {
    title: path,
    ...COMPANION_STATES[state],
    ...(pointer && {
      text: `${POINTER_VERDICTS[pointer.verdict]}${judged}: ${Math.round(pointer.prosePercent)}% prose, ${count(pointer.citations, "citation")}. ${pointer.reason ?? ""}`.trim(),
    }),
    ...(mention && { citations: [{ file: mention.file, line: mention.line }] }),
  };
}

export function companionBlocks({ content: { companions } }: Evaluation): Block[] {
  if (companions.length === 0) return [];
  const order = Object.keys(COMPANION_STATES);
  const items = [...companions].sort((a, b) => order.indexOf(a.state) - order.indexOf(b.state)).map(companionItem);
  const faulty = items.filter(({ tone }) => tone !== "success").length;
  const panels = [
    { kind: "items", items: items.slice(0, LIST_LIMIT) } as const,
    ...overflowPanels(items.length, "file"),
  ];
  const standsOpen = faulty > 0 || companions.some(({ pointer }) => pointer);
  return [
    makeBlock({
      id: "companions",
      type: faulty > 0 ? "issue" : "strength",
      level: standsOpen ? "normal" : "minor",
      why: faulty > 0 ? "Some files are missing, empty or never mentioned" : "SKILL.md leads to every file",
      tone: faulty > 0 ? "warning" : "success",
      icon: "files",
      label: "Companion files",
      headline:
        faulty > 0
          ? `${faulty} of ${count(items.length, "file")} ${faulty === 1 ? "needs" : "need"} attention`
          : `SKILL.md leads to ${items.length === 1 ? "its one file" : `all ${items.length} files`}`,
      backgroundTitle: "File by file",
      ...(standsOpen ? { panels } : { background: panels }),
    }),
  ];
}
