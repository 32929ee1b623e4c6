import type { Evaluation } from "@/lib/model/evaluation";
import type { Severity } from "@/lib/model/finding";
import type { Security, SecurityFinding } from "@/lib/model/security";
import { failsSkill } from "@/lib/model/fails-skill";
import { type BlockDraft, makeBlock } from "../make-block";
import type { Citation, Fact, Fold, Item, Panel, Tone } from "../panels";
import type { Block } from "../schema";
import { capitalise, count } from "@/lib/model/words";
import { cite, findingItem, LIST_LIMIT } from "./shared";

const SEVERITIES: Severity[] = ["high", "medium", "low"];
const SEVERITY_TONES: Record<Severity, Tone> = { high: "error", medium: "warning", low: "neutral" };
const KIND_WORDS = { hostile: "works against you", unsafe: "vulnerability", capability: "plain fact" };

function citeFinding(finding: SecurityFinding, groupMessage: string): Citation {
  const note = [
    finding.message !== groupMessage && finding.message,
    finding.foundBy === "model" && "Found by a model.",
    finding.authorNote && `The author says: “${finding.authorNote}”`,
  ].filter(Boolean);
  return { ...cite(finding), ...(note.length > 0 && { note: note.join(" ") }) };
}

/** One item for each rule and severity, the most severe first. */
export function groupByRule(findings: readonly SecurityFinding[]): Item[] {
  const groups = new Map<string, [SecurityFinding, ...SecurityFinding[]]>();
  for (const finding of findings) {
    const key = `${finding.rule} ${finding.severity}`;
    const group = groups.get(key);
    if (group) group.push(finding);
    else groups.set(key, [finding]);
  }
  return [...groups.values()]
    .sort(([a], [b]) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
    .map((group) => {
      const [{ rule, title, message, fix, severity, kind, foundBy }] = group;
      const times = group.length > 1 ? ` · ${group.length} times` : "";
      return {
        title,
        ...(foundBy !== "model" && { href: `/rules#${encodeURIComponent(rule)}` }),
        text: message,
        tone: kind === "capability" ? "highlight" : SEVERITY_TONES[severity],
        tag: `${capitalise(severity)} · ${KIND_WORDS[kind]}${times}`,
        citations: group.slice(0, LIST_LIMIT).map((finding) => citeFinding(finding, message)),
        fix,
      };
    });
}

function sortFindings({ findings }: Security): Record<"failing" | "warnings" | "notes", SecurityFinding[]> {
  const risks = findings.filter(({ kind }) => kind !== "capability");
  return {
    failing: risks.filter(failsSkill),
    warnings: risks.filter(({ severity }) => severity === "medium"),
    notes: risks.filter(({ severity }) => severity === "low"),
  };
}

function isComplete({ status }: Security): boolean {
  return status === "measured" || status === "model-judged";
}

export function securityGlance({ security }: Evaluation): Fact {
  const { failing, warnings, notes } = sortFindings(security);
  const fact = { label: "Security scan", href: "#security-assessment" };
  if (failing.length > 0) return { ...fact, value: `${failing.length} serious`, tone: "error" };
  if (!isComplete(security)) return { ...fact, value: "Incomplete", tone: "warning" };
  if (warnings.length > 0) return { ...fact, value: count(warnings.length, "warning"), tone: "warning" };
  if (notes.length > 0) return { ...fact, value: count(notes.length, "minor note"), tone: "highlight" };
  return { ...fact, value: "Nothing found", tone: "success" };
}

function foldOf(findings: SecurityFinding[], noun: string): Fold[] {
  if (findings.length === 0) return [];
  return [{ summary: count(findings.length, noun), panels: [{ kind: "items", items: groupByRule(findings) }] }];
}

function openPanels(findings: SecurityFinding[], shown: number): Panel[] {
  return findings.length > 0 ? [{ kind: "items", items: groupByRule(findings), shown }] : [];
}

type Outcome = Omit<BlockDraft, "id" | "label" | "status">;

function outcomeOf(security: Security): Outcome {
  const { failing, warnings, notes } = sortFindings(security);
  const files = count(security.coverage.scanned, "file");
  const alert = { type: "issue", icon: "shield-alert" } as const;
  if (failing.length > 0) {
    return {
      ...alert,
      level: "critical",
      why: "A high-severity finding fails the skill",
      tone: "error",
      headline: count(failing.length, "serious security finding"),
      detail: "A serious finding fails a skill, however well it is written.",
      citations: failing.map(cite),
      action: "Do not install it until every one is removed.",
      panels: openPanels(failing, 6),
      folds: [...foldOf(warnings, "lesser warning"), ...foldOf(notes, "minor note")],
    };
  }
  if (!isComplete(security) || warnings.length > 0) {
    const complete = isComplete(security);
    return {
      ...alert,
      level: "notable",
      why: complete ? "Medium-severity findings" : "The scan did not finish",
      tone: "warning",
      headline: complete ? `${count(warnings.length, "warning")} in ${files}` : "The scan is incomplete",
      detail: complete
        ? "None fails the skill, but read these lines before you install it."
        : `It read ${files} of ${security.coverage.total}. What it could not read might run or give instructions.`,
      action: complete ? undefined : "Inspect the unread files yourself, or ask the author for their source.",
      panels: openPanels(warnings, 2),
      folds: foldOf(notes, "minor note"),
    };
  }
  return {
    type: notes.length > 0 ? "insight" : "strength",
    icon: "shield-check",
    level: "minor",
    why: "No high or medium finding",
    tone: "success",
    headline: notes.length > 0 ? `Nothing serious found in ${files}` : `Nothing found in ${files}`,
    detail: "The scan reads files and runs nothing. Finding nothing is not proof that a skill does no harm.",
    folds: foldOf(notes, "minor note"),
  };
}

export function securityBlock({ security }: Evaluation): Block {
  const block = makeBlock({
    ...outcomeOf(security),
    id: "security-assessment",
    label: "Security",
    status: security.status,
  });
  // The panel already shows each line under its rule.
  return block.citations ? { ...block, citations: [] } : block;
}

export function syntaxErrorBlocks({ security: { syntaxErrors } }: Evaluation): Block[] {
  if (syntaxErrors.length === 0) return [];
  return [
    makeBlock({
      id: "broken-scripts",
      type: "issue",
      level: "normal",
      why: "A script that does not parse is unlikely to run",
      tone: "warning",
      icon: "file-x",
      label: "Scripts",
      headline: `${count(syntaxErrors.length, "syntax error")} found`,
      panels: [{ kind: "items", items: syntaxErrors.slice(0, LIST_LIMIT).map(findingItem), shown: 1 }],
    }),
  ];
}
