import { skillMemory } from "@/lib/capacity/memory";
import { chooseSkill } from "@/lib/sources/choose-skill";
import { BODY_LIMITS, readJson } from "./body";
import { repairRequestSchema } from "./requests";
import { json } from "./responses";
import type { Call } from "./route";
import { decodeFiles } from "./submission";

export async function planRepairs({ request, services: { engine }, spend }: Call): Promise<Response> {
  await spend("light");
  const { files, skill, folderName, only } = await readJson(request, repairRequestSchema, BODY_LIMITS.skill);
  return skillMemory.during(async () => {
    const listing = await engine.find({ kind: "files", files: decodeFiles(files) }, "installer", {
      signal: request.signal,
    });
    const content = await chooseSkill(listing, skill).load();
    return json(
      await engine.repairSkill({ content: { ...content, folderName: content.folderName ?? folderName ?? null }, only }),
    );
  });
}
