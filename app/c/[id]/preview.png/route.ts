import { previewImage } from "@/app/_shared/preview-image";
import { summariseCollection } from "@/lib/audit/summarise-collection";
import { summaryFacts } from "@/lib/audit/summary-words";
import { count } from "@/lib/model/words";
import { getServices } from "@/lib/server/services";

export function GET(_request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  return previewImage(async () => {
    const { origin, skills, plugins = [] } = await getServices().collections.get((await params).id);
    const summary = summariseCollection(skills);
    const size = skills.length > 0 ? count(skills.length, "skill") : count(plugins.length, "plugin");
    return {
      title: origin.label,
      untitled: "Agent Skill collection",
      subtitle: "Collection",
      verdict: { word: "Audit", line: size, tone: "highlight" },
      facts: summaryFacts(summary, plugins),
    };
  });
}
