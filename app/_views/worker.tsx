// The entry of the worker behind lib/server/views. It is here because it draws a component.
import { ImageResponse } from "next/og.js";
import { PreviewCard, type PreviewCardProps } from "@/components/report/preview-card";
import { drawable } from "@/lib/bento/drawable";
import { fontsFor } from "./preview-fonts";

export { markdownTree } from "@/lib/server/views/markdown-tree";
export { reportDiff } from "@/lib/server/views/report-diff";

export async function previewImage(card: PreviewCardProps): Promise<Uint8Array> {
  const { fonts, hasGlyph } = await fontsFor(card.title + card.subtitle);
  const element = <PreviewCard {...card} drawable={(text) => drawable(text, hasGlyph)} />;
  return new Uint8Array(await new ImageResponse(element, { width: 1200, height: 630, fonts }).arrayBuffer());
}
