import { ImageResponse } from "next/og";
import { PreviewCard, type PreviewCardProps } from "@/components/report/preview-card";
import { drawable } from "@/lib/bento/drawable";
import { attempt } from "./attempt";
import { fontsFor } from "./preview-fonts";

/** The response of a `preview.png` route: the image, or the error of what could not be loaded. */
export async function previewImage(load: () => Promise<PreviewCardProps>): Promise<Response> {
  const { value, error } = await attempt(load);
  if (error) return Response.json({ error: { code: error.code, message: error.message } }, { status: error.status });
  const { fonts, hasGlyph } = await fontsFor(value.title + value.subtitle);
  return new ImageResponse(<PreviewCard {...value} drawable={(text) => drawable(text, hasGlyph)} />, {
    width: 1200,
    height: 630,
    fonts,
    // A deleted report's preview must go with it.
    headers: { "cache-control": "no-cache" },
  });
}
