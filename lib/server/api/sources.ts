import { SkillbentoError } from "@/lib/model/errors";
import { parseSource } from "@/lib/sources/parse-source";
import { hasSkillFields } from "@/lib/sources/pasted-skill";
import { BODY_LIMITS, readJson } from "./body";
import { inputRequestSchema } from "./requests";
import { json } from "./responses";
import type { Call } from "./route";

export async function parseInput({ request, spend }: Call): Promise<Response> {
  await spend("light");
  const { input } = await readJson(request, inputRequestSchema, BODY_LIMITS.text);
  if (hasSkillFields(input)) {
    const message = "This is the text of a SKILL.md, which has no source to parse. Send it to /api/reports.";
    throw new SkillbentoError("no-source", 422, message);
  }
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
