import { repairSkill } from "@/lib/engine/analyse";
import type { SkillContent } from "@/lib/model/package";

/** The plan, and the skill as it is once the plan's files are written. */
export async function repaired(content: SkillContent, only?: string[]) {
  const plan = await repairSkill({ content, only });
  const files = content.files.map((file) => {
    const change = plan.files.find(({ path, renamedFrom }) => (renamedFrom ?? path) === file.path);
    if (!change) return file;
    const bytes = change.text === undefined ? file.bytes : Buffer.from(change.text);
    return { path: change.path, bytes, executable: change.executable ?? file.executable };
  });
  const mainFile = plan.files.find(({ renamedFrom }) => renamedFrom === content.mainFile)?.path ?? content.mainFile;
  return { plan, content: { ...content, files, mainFile } };
}
