import { BODY_LIMITS, readJson } from "./body";
import { importRequestSchema } from "./requests";
import { created, json, noContent, withUrl } from "./responses";
import type { Call } from "./route";

export async function createImport({ request, services, site, spend }: Call): Promise<Response> {
  await spend("evaluation");
  const { bento } = await readJson(request, importRequestSchema, BODY_LIMITS.small);
  return created(site, "import", await services.imports.create(bento));
}

export async function getImport({ services, site, param }: Call): Promise<Response> {
  return json(withUrl(site, "import", await services.imports.get(param("id"))));
}

export async function deleteImport({ services, param, bearerToken }: Call): Promise<Response> {
  await services.imports.delete(param("id"), bearerToken);
  return noContent();
}
