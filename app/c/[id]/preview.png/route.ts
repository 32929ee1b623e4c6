import { previewImage } from "@/app/_shared/preview-image";
import { summariseCollection } from "@/lib/audit/summarise-collection";
import { summaryFacts } from "@/lib/audit/summary-blocks";
import { count } from "@/lib/model/words";
import { getServices } from "@/lib/server/services";

export function GET(_request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  return previewImage(async () => {
    const { origin, skills, overlaps } = await getServices().collections.get((await params).id);
    const summary = summariseCollection(skills);
    return {
      title: origin.label,
      untitled: "Agent Skill collection",
      subtitle: "Collection",
      verdict: { word: "Audit", line: count(summary.total, "skill"), tone: "highlight" },
      facts: summaryFacts(summary, overlaps),
    };
  });
}
