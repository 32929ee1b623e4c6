import { badgeResponse } from "@/lib/server/badge-response";
import { getServices } from "@/lib/server/services";

export async function GET(request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const { id } = await params;
  return badgeResponse(request, () => getServices().reports.get(id));
}
