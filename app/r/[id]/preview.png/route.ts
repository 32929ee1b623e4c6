import { previewImage } from "@/app/_shared/preview-image";
import { VERDICT_TONES } from "@/lib/bento/importance";
import { VERDICT_LABELS } from "@/lib/model/labels";
import { getServices } from "@/lib/server/services";

export function GET(_request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  return previewImage(async () => {
    const { meta, summary, blocks } = (await getServices().reports.get((await params).id)).bento;
    const header = blocks.find(({ type }) => type === "header");
    return {
      title: meta.skillName,
      untitled: "Agent Skill report",
      subtitle: meta.source?.label ?? "",
      verdict: {
        word: VERDICT_LABELS[summary.verdict],
        line: header?.content.headline ?? "",
        tone: VERDICT_TONES[summary.verdict],
      },
      score: meta.scored === false ? undefined : { value: meta.totalScore, max: meta.attainableScore ?? meta.maxScore },
      facts: header?.panels?.flatMap((panel) => (panel.kind === "facts" ? panel.facts : [])) ?? [],
    };
  });
}
