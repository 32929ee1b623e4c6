import { parseSource } from "@/lib/sources/parse-source";
import { BODY_LIMITS, readJson } from "./body";
import { inputRequestSchema } from "./requests";
import { json } from "./responses";
import type { Call } from "./route";

export async function parseInput({ request, spend }: Call): Promise<Response> {
  await spend("light");
  const { input } = await readJson(request, inputRequestSchema, BODY_LIMITS.text);
  return json({ source: parseSource(input) });
}

export async function resolveInput({ request, services, spend }: Call): Promise<Response> {
  await spend("light");
  const { input } = await readJson(request, inputRequestSchema, BODY_LIMITS.text);
  const { origin, skills } = await services.engine.find({ kind: "text", text: input }, "installer", {
    signal: request.signal,
  });
  return json({ commit: origin.commit, skills: skills.map(({ name, path }) => ({ name, path })), origin });
}
