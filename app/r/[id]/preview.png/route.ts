import { previewImage } from "@/app/_shared/preview-image";
import { ANSWER_TONES } from "@/lib/bento/importance";
import { ANSWER_WORDS } from "@/lib/model/answer-levels";
import { shownReport } from "../shown-report";

export function GET(request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  return previewImage(async () => {
    const { evaluation, bento } = await shownReport((await params).id, new URL(request.url).searchParams);
    const { skill, origin, answer, score } = evaluation;
    const header = bento.blocks.find(({ type }) => type === "header");
    return {
      title: skill.name,
      untitled: "Agent Skill report",
      subtitle: origin.label,
      verdict: { word: ANSWER_WORDS[answer.level], line: "", tone: ANSWER_TONES[answer.level] },
      score: score.total === null ? undefined : { value: score.total, max: score.attainable },
      facts: header?.panels?.flatMap((panel) => (panel.kind === "facts" ? panel.facts : [])) ?? [],
    };
  });
}
