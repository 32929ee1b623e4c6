import { SkillbentoError } from "@/lib/model/errors";
import { ENGINE_VERSION } from "@/lib/model/versions";
import { json } from "./responses";
import type { Call } from "./route";

export async function getHealth({ services }: Call): Promise<Response> {
  await services.checkHealth();
  return json({ status: "ok", engineVersion: ENGINE_VERSION });
}

export function unknownRoute(): never {
  throw new SkillbentoError("unknown-route", 404, "There is no such API route. /api/openapi.json lists them all.");
}
