import { CATALOGUE_PARAMETERS } from "@/lib/model/catalogue-query";
import { compareDescriptions } from "@/lib/skilltester/compare-descriptions";
import { BODY_LIMITS, readJson } from "./body";
import { inputRequestSchema, matchRequestSchema } from "./requests";
import { json } from "./responses";
import type { Call } from "./route";

export async function matchDescriptions({ request, spend }: Call): Promise<Response> {
  await spend("light");
  return json(compareDescriptions(await readJson(request, matchRequestSchema, BODY_LIMITS.small)));
}

export async function lookUp({ request, services, spend }: Call): Promise<Response> {
  await spend("light");
  const { input } = await readJson(request, inputRequestSchema, BODY_LIMITS.text);
  return json({ benchmark: await services.engine.lookup(input, { signal: request.signal }) });
}

export async function listCatalogue({ services, query, spend }: Call): Promise<Response> {
  await spend("light");
  const parameters = Object.fromEntries(CATALOGUE_PARAMETERS.map((name) => [name, query.get(name) ?? undefined]));
  return json(await services.engine.skilltester.list(parameters));
}

export async function getCatalogueEntry({ services, param, spend }: Call): Promise<Response> {
  await spend("light");
  return json(await services.engine.skilltester.detail(param("source"), param("name")));
}
