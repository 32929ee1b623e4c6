import { maskSecrets } from "@/lib/security/mask";
import type { Options } from "@/lib/model/options";

/** A report keeps its maker's own prompts and skills, so they are masked like the skill's files. */
export function maskOptions<Given extends Partial<Pick<Options, "prompts" | "otherSkills">>>(given: Given): Given {
  const { prompts, otherSkills } = given;
  return {
    ...given,
    ...(prompts && { prompts: prompts.map((prompt) => ({ ...prompt, text: maskSecrets(prompt.text) })) }),
    ...(otherSkills && {
      otherSkills: otherSkills.map((skill) => ({ ...skill, description: maskSecrets(skill.description) })),
    }),
  };
}
