import type { Evaluation } from "@/lib/model/evaluation";
import type { Grade, Quality } from "@/lib/model/quality";
import { makeBlock } from "../make-block";
import type { Chip, Fold, Panel } from "../panels";
import type { Block } from "../schema";
import { count, formatNumber } from "@/lib/model/words";
import { cite } from "./shared";

function totalOf(rubric: Quality | Grade | null): Chip {
  if (!rubric) return { text: "not run", tone: "neutral" };
  const points = `${formatNumber(rubric.total)} / ${rubric.max}${"letter" in rubric ? ` (${rubric.letter})` : ""}`;
  return rubric.status === "incomplete"
    ? { text: `${points}, from its start only`, tone: "warning" }
    : { text: points };
}

function reasonsFold(summary: string, estimate: Quality | null, judged: Quality | null): Fold[] {
  if (!judged) return [];
  const items = judged.dimensions.map(({ id, label, score, max, reason, evidence }) => {
    const estimated = estimate?.dimensions.find((dimension) => dimension.id === id);
    const beside = estimated ? `, estimated ${formatNumber(estimated.score)}` : "";
    return {
      title: label,
      tag: `${formatNumber(score)} / ${max}${beside}`,
      text: reason,
      citations: evidence.map(cite),
    };
  });
  return [{ summary, panels: [{ kind: "items", items, shown: Math.max(items.length, 1) }] }];
}

export function judgementBlocks({ judgement, quality, grade }: Evaluation): Block[] {
  if (!judgement) return [];
  const panels: Panel[] = [
    {
      kind: "table",
      title: "Estimated and model-judged scores",
      columns: ["Rubric", "Estimated", "Model-judged"],
      rows: [
        [{ text: "Quality score" }, totalOf(quality), totalOf(judgement.quality)],
        [{ text: "Grade" }, totalOf(grade), totalOf(judgement.grade)],
      ],
    },
  ];
  if (judgement.notes.length > 0) {
    panels.push({ kind: "items", items: judgement.notes.map((title) => ({ title, tone: "warning" })) });
  }
  return [
    makeBlock({
      id: "model-judgement",
      type: "comparison",
      level: "notable",
      why: "A model read the skill",
      tone: "highlight",
      icon: "bot",
      label: "Second opinion",
      status: judgement.status,
      headline: judgement.quality || judgement.grade ? "How a model scored it" : "The model gave no scores",
      detail: `Judged by ${judgement.model}, using ${count(judgement.tokensUsed, "token")}. Its scores stand beside the estimate and do not replace it.`,
      panels,
      folds: [
        ...reasonsFold("The model's reasons: quality score", quality, judgement.quality),
        ...reasonsFold("The model's reasons: grade", grade, judgement.grade),
      ],
    }),
  ];
}
