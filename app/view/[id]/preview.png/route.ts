import { previewImage } from "@/app/_shared/preview-image";
import { getServices } from "@/lib/server/services";

/** Draws nothing from the import, since the card would lend it Skillbento's name. */
export function GET(_request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  return previewImage(async () => {
    await getServices().imports.get((await params).id);
    const title = "A report from another tool";
    const verdict = { word: "Imported", line: "Not evaluated here", tone: "warning" } as const;
    return { title, untitled: title, subtitle: "Bento viewer", verdict, facts: [] };
  });
}
