import { OWN_TEST_LIMITS } from "@/lib/model/limits";
import type { Options } from "@/lib/model/options";
import { formatNumber, shorten } from "@/lib/model/words";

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

/** People paste a SKILL.md's frontmatter here, or several. Each block is one skill, and a body after it is none. */
function skillsInFrontmatter(text: string): Options["otherSkills"] {
  return text
    .split(/^---\s*$/m)
    .flatMap((part) => ((part.match(/^name:/gm) ?? []).length > 1 ? part.split(/^(?=name:)/m) : part))
    .flatMap((block) => {
      const field = (key: string): string => {
        const [, value = ""] = new RegExp(`^${key}:(.*(?:\\n[ \\t]+.*)*)`, "m").exec(block) ?? [];
        return linesOf(value)
          .join(" ")
          .replace(/^[>|][+-]? /, "")
          .replace(/^(["'])(.*)\1$/, "$2");
      };
      return field("name") ? [{ name: field("name"), description: field("description") }] : [];
    });
}

function otherSkillsIn(typed: string): Options["otherSkills"] {
  const text = typed.replaceAll("\r", "").trim();
  return /^(?:---\s*$|name:|description:)/m.test(text) ? skillsInFrontmatter(text) : linesOf(text).map(skillOf);
}

export function promptsOf({ wanted, unwanted }: Pick<TriggerDraft, "wanted" | "unwanted">): Options["prompts"] {
  return [
    ...linesOf(wanted).map((text) => ({ text, type: "indirect" as const })),
    ...linesOf(unwanted).map((text) => ({ text, type: "negative" as const })),
  ];
}

/** An empty field is left out, so that a report's own prompts or skills stand. */
export function triggerOptionsOf(draft: TriggerDraft): Partial<Pick<Options, "prompts" | "otherSkills">> {
  const [prompts, otherSkills] = [promptsOf(draft), otherSkillsIn(draft.otherSkills)];
  return { ...(prompts.length > 0 && { prompts }), ...(otherSkills.length > 0 && { otherSkills }) };
}

function overLimit(amount: number, limit: number, what: string): string | null {
  return amount > limit ? `${what} ${formatNumber(amount)}, and the limit is ${formatNumber(limit)}.` : null;
}

/** Why the server would refuse the draft, or could make no use of it. */
export function problemWith(draft: TriggerDraft): string | null {
  const { prompts = [], otherSkills = [] } = triggerOptionsOf(draft);
  const isUnread = draft.otherSkills.trim() !== "" && otherSkills.length === 0;
  const problems = [
    overLimit(prompts.length, OWN_TEST_LIMITS.prompts, "The number of prompts is"),
    overLimit(otherSkills.length, OWN_TEST_LIMITS.otherSkills, "The number of other skills is"),
    ...prompts.map(({ text }) =>
      overLimit(text.length, OWN_TEST_LIMITS.promptCharacters, `The length of “${shorten(text, 30)}” is`),
    ),
    ...otherSkills.flatMap(({ name, description }) => [
      overLimit(name.length, OWN_TEST_LIMITS.nameCharacters, `The length of the name “${shorten(name, 30)}” is`),
      overLimit(
        description.length,
        OWN_TEST_LIMITS.descriptionCharacters,
        `The length of the description of ${name} is`,
      ),
    ]),
    isUnread || otherSkills.some(({ description }) => description === "")
      ? "Give each of your other skills a name and a description: on one line as “name: description”, or as pasted frontmatter."
      : null,
  ];
  return problems.find((problem) => problem !== null) ?? null;
}
