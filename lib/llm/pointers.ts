import * as z from "zod";
import type { Companion } from "@/lib/model/quality";
import { clip } from "@/lib/skill/evidence";
import type { ModelSession } from "./model/session";
import { excerptOf, textOf, type SkillFiles } from "./subject";
import { fence, UNTRUSTED_NOTICE } from "./untrusted";

export const MAX_SETTLED_POINTERS = 20;
export const COMPANION_CHARACTERS = 20_000;
const CITED_SOURCES = 2;
const REASON_CHARACTERS = 300;
const REPLY_TOKENS = 1_000;

const answerSchema = z.object({ reason: z.string(), verdict: z.enum(["pointer", "prose"]) });

const INSTRUCTIONS = `A skill's companion file should point to source documents, so that each fact is kept in one place.
Counting its lines and citations did not settle whether this one does. Decide, and give your reason in one sentence.

pointer: it mainly says which source to open for what, with no more summary than that takes.
prose: it explains the subject itself or retells its sources, so it would go stale when they change.

Sources that it cites follow it, where the skill ships them.

${UNTRUSTED_NOTICE}`;

export function isBorderline(companion: Companion): boolean {
  return companion.pointer?.verdict === "borderline";
}

export async function settlePointer(
  session: ModelSession,
  skill: SkillFiles,
  companion: Companion,
  citationFolder: string,
): Promise<Companion> {
  const text = textOf(skill, companion.path);
  if (!companion.pointer || text === undefined) return companion;
  const sources = skill.texts.filter(({ path }) => path.startsWith(citationFolder) && text.includes(path));
  const { verdict, reason } = await session.ask({
    name: "pointer_verdict",
    system: INSTRUCTIONS,
    prompt: [{ path: companion.path, text }, ...sources.slice(0, CITED_SOURCES)]
      .map((file) => fence(file.path, excerptOf(file.text, COMPANION_CHARACTERS)))
      .join("\n\n"),
    schema: answerSchema,
    maxOutputTokens: REPLY_TOKENS,
    sentencesIn: ({ reason }) => [reason],
  });
  const pointer = { ...companion.pointer, verdict, reason: clip(reason, REASON_CHARACTERS) };
  return { ...companion, pointer: { ...pointer, status: "model-judged" } };
}
