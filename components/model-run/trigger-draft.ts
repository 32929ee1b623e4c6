import type { Options } from "@/lib/model/options";

/** The user's additions to the trigger tests as typed, one to a line. */
export interface TriggerDraft {
  wanted: string;
  unwanted: string;
  otherSkills: string;
}

export const EMPTY_TRIGGER_DRAFT: TriggerDraft = { wanted: "", unwanted: "", otherSkills: "" };

const NAME_CHARACTERS = 64;

function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

/** A plugin's skills have a colon in their name, so only one before a space ends the name. */
function skillOf(line: string): Options["otherSkills"][number] {
  const [, name, description] = /^(.{1,64}?)(?::\s|：|\t)(.*)$/.exec(line) ?? [];
  return { name: name ?? line.slice(0, NAME_CHARACTERS), description: description?.trim() ?? line };
}

/** An empty field is left out, so that a report's own prompts or skills stand. */
export function triggerOptionsOf(draft: TriggerDraft): Partial<Pick<Options, "prompts" | "otherSkills">> {
  const prompts = [
    ...linesOf(draft.wanted).map((text) => ({ text, type: "indirect" as const })),
    ...linesOf(draft.unwanted).map((text) => ({ text, type: "negative" as const })),
  ];
  const otherSkills = linesOf(draft.otherSkills).map(skillOf);
  return { ...(prompts.length > 0 && { prompts }), ...(otherSkills.length > 0 && { otherSkills }) };
}
