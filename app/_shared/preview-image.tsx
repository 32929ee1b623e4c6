import boldFont from "@fontsource/bricolage-grotesque/files/bricolage-grotesque-latin-700-normal.woff";
import textFont from "@fontsource/bricolage-grotesque/files/bricolage-grotesque-latin-400-normal.woff";
import { ImageResponse } from "next/og";
import { PreviewCard, type PreviewCardProps } from "@/components/report/preview-card";
import { attempt } from "./attempt";

function bytesOf(font: string | Uint8Array): Buffer {
  return typeof font === "string" ? Buffer.from(font.slice(font.indexOf(",") + 1), "base64") : Buffer.from(font);
}

/** The response of a `preview.png` route: the image, or the error of what could not be loaded. */
export async function previewImage(load: () => Promise<PreviewCardProps>): Promise<Response> {
  const { value, error } = await attempt(load);
  if (error) return Response.json({ error: { code: error.code, message: error.message } }, { status: error.status });
  return new ImageResponse(<PreviewCard {...value} />, {
    width: 1200,
    height: 630,
    fonts: [
      { name: "Bricolage", weight: 400, data: bytesOf(textFont) },
      { name: "Bricolage", weight: 700, data: bytesOf(boldFont) },
    ],
    // A deleted report's preview must go with it.
    headers: { "cache-control": "no-cache" },
  });
}
