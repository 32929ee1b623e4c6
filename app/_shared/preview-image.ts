import type { PreviewCardProps } from "@/components/report/preview-card";
import { errorResponse } from "@/lib/server/api/responses";
import { getServices } from "@/lib/server/services";
import { attemptForClient } from "./attempt-for-client";

/** The response of a `preview.png` route: the image, or the error of what could not be loaded. */
export async function previewImage(load: () => Promise<PreviewCardProps>): Promise<Response> {
  const { value, error } = await attemptForClient(async () => getServices().views.previewImage(await load()));
  if (error) return errorResponse(error);
  // A deleted report's preview must go with it.
  return new Response(Buffer.from(value), { headers: { "content-type": "image/png", "cache-control": "no-cache" } });
}
