import * as z from "zod";
import { promptOf, type Prompt } from "@/lib/checks/triggers/prompts";
import type { PromptType } from "@/lib/model/options";
import { clip } from "@/lib/skill/evidence";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { isPhrase } from "./model/language";
import type { ModelSession } from "./model/session";
import { askAboutStart } from "./subject";
import { fence, UNTRUSTED_NOTICE } from "./untrusted";

export const PROMPT_COUNTS = { keyword: 2, indirect: 3, ambiguous: 1, negative: 3 };
export const BODY_CHARACTERS = 24_000;
const PROMPT_CHARACTERS = 400;
const REPLY_TOKENS = 1_500;

const requests = z.array(z.string()).min(1);
const answerSchema = z.object({ keyword: requests, indirect: requests, ambiguous: requests, negative: requests });

const INSTRUCTIONS = `You write test requests for an Agent Skill, from its instructions alone. Each is one or two sentences
that a real person might type to an AI agent, in the skill's own language. None names the skill.

keyword (${PROMPT_COUNTS.keyword}): asks for the skill's job in the usual terms of its field.
indirect (${PROMPT_COUNTS.indirect}): describes a problem that the skill solves, without those terms.
ambiguous (${PROMPT_COUNTS.ambiguous}): so vague that the skill may or may not be meant.
negative (${PROMPT_COUNTS.negative}): clearly not the skill's job. All but one come from a neighbouring field.

${UNTRUSTED_NOTICE}`;

/** A model routes by meaning, so it needs real requests. The description under test is withheld from their writer. */
export async function writePrompts(session: ModelSession, { main, description }: ParsedSkill): Promise<Prompt[]> {
  const body = main.lines.slice(main.bodyLine - 1).join("\n");
  const { result: answer } = await askAboutStart(body.replaceAll(description, ""), BODY_CHARACTERS, (excerpt) =>
    session.ask({
      name: "trigger_prompts",
      system: INSTRUCTIONS,
      prompt: fence("the skill's instructions", excerpt),
      schema: answerSchema,
      maxOutputTokens: REPLY_TOKENS,
      sentencesIn: (written) => Object.values(written).flat(),
    }),
  );
  const take = (type: PromptType & keyof typeof PROMPT_COUNTS): Prompt[] =>
    answer[type]
      .filter(isPhrase)
      .slice(0, PROMPT_COUNTS[type])
      .map((text) => promptOf(type, clip(text, PROMPT_CHARACTERS)));
  return [...take("keyword"), ...take("indirect"), ...take("ambiguous"), ...take("negative")];
}
