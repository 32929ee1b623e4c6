import type { Evaluation } from "@/lib/model/evaluation";
import type { GateResult, PortabilityFinding } from "@/lib/model/gates";
import { makeBlock } from "../make-block";
import type { Fold, Item } from "../panels";
import type { Block } from "../schema";
import { count } from "@/lib/model/words";
import { cite, findingItem } from "./shared";

function styleFolds({ gates: { warnings } }: Evaluation): Fold[] {
  if (warnings.length === 0) return [];
  return [
    {
      summary: count(warnings.length, "style note"),
      panels: [
        { kind: "text", text: "No client refuses a file for these." },
        { kind: "items", items: warnings.map(findingItem) },
      ],
    },
  ];
}

function gateItem({ label, status, passed }: GateResult): Item {
  if (status === "not-run") return { title: label, tone: "neutral", tag: "Not run" };
  return { title: label, tone: passed ? "success" : "error", tag: passed ? "Passed" : "Failed" };
}

function failedGateBlock({ id, label, failures }: GateResult): Block {
  const [first, ...others] = failures;
  return makeBlock({
    id: `gate-${id}`,
    type: "gate",
    level: "critical",
    why: "A gate failed",
    tone: "error",
    icon: "x-circle",
    label,
    status: "measured",
    headline: first?.title ?? `The ${label} gate failed`,
    detail: first?.message,
    citations: first && [cite(first)],
    action: first?.fix,
    panels: others.length > 0 ? [{ kind: "items", items: others.map(findingItem) }] : [],
  });
}

/** The id `basic-checks` is the Bento format's name for the gates. */
export function passedGateBlocks(evaluation: Evaluation): Block[] {
  const { passed, results } = evaluation.gates;
  if (!passed) return [];
  return [
    makeBlock({
      id: "basic-checks",
      type: "gate",
      level: "minor",
      why: "Every gate passed",
      tone: "success",
      icon: "check",
      label: "Gates",
      headline: "Format, name and description pass",
      backgroundTitle: "Each gate",
      background: [{ kind: "items", items: results.map(gateItem) }],
      folds: styleFolds(evaluation),
    }),
  ];
}

export function failedGateBlocks({ gates: { results } }: Evaluation): Block[] {
  return results.filter((gate) => gate.status === "measured" && !gate.passed).map(failedGateBlock);
}

export function haltedBlocks(evaluation: Evaluation): Block[] {
  const { passed, results } = evaluation.gates;
  if (passed) return [];
  return [
    makeBlock({
      id: "evaluation-halted",
      type: "gate",
      level: "normal",
      label: "Quality score",
      why: "A failed gate stops the scoring",
      tone: "warning",
      icon: "octagon-pause",
      status: "not-run",
      headline: "Scoring stopped here",
      detail: "A skill that fails a gate gets no quality score. The scan and the grade do not depend on the gates.",
      asset: { type: "illustration", fallback: { text: "Not scored" }, generation: { style_preset: "neutral" } },
      panels: [{ kind: "items", items: results.map(gateItem) }],
      folds: styleFolds(evaluation),
    }),
  ];
}

function portabilityItem(finding: PortabilityFinding): Item {
  const affected = finding.clients.length > 0 ? ` Affects: ${finding.clients.join("; ")}.` : "";
  const breaksRules = finding.category === "specification";
  return {
    ...findingItem(finding),
    text: finding.message + affected,
    tone: breaksRules ? "error" : "warning",
    tag: breaksRules ? "Breaks the specification" : "Some clients",
  };
}

export function portabilityBlocks({ portability }: Evaluation): Block[] {
  if (portability.length === 0) return [];
  const errors = portability.filter(({ category }) => category === "specification");
  const items = [...errors, ...portability.filter((finding) => !errors.includes(finding))].map(portabilityItem);
  return [
    makeBlock({
      id: "portability",
      type: "issue",
      level: errors.length > 0 ? "notable" : "normal",
      why: "Not every client would load it as written",
      tone: "warning",
      icon: "plug",
      label: "Portability",
      headline: count(portability.length, "portability warning"),
      panels: [{ kind: "items", items, shown: 2 }],
    }),
  ];
}

export function repairBlocks({ repair }: Evaluation): Block[] {
  if (!repair) return [];
  return [
    makeBlock({
      id: "repair",
      type: "issue",
      level: "notable",
      why: "A mechanical repair is ready",
      tone: "highlight",
      icon: "file-diff",
      label: "Quick repair",
      headline: `A patch fixes ${count(repair.changes.length, "problem")}`,
      action: "Run `skillbento fix .` in the skill's folder, or save the patch there and run `git apply repair.patch`.",
      panels: [
        { kind: "items", items: repair.changes.map((title) => ({ title, tone: "success" })) },
        { kind: "patch", text: repair.diff },
      ],
    }),
  ];
}
