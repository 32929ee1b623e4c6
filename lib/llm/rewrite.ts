import * as z from "zod";
import type { Location } from "@/lib/model/finding";
import type { ModelSession } from "./model/session";
import { askAboutStart, EXCERPT_CHARACTERS, fileListOf, textOf, type SkillFiles } from "./subject";
import { fence, UNTRUSTED_NOTICE } from "./untrusted";

const REPLY_TOKENS = 3_000;

const editsSchema = z.object({ edits: z.array(z.object({ find: z.string(), replace: z.string() })).min(1) });
export type Edit = z.infer<typeof editsSchema>["edits"][number];

export interface RewriteOrder extends Pick<Location, "file"> {
  /** The fix, in the report's words. */
  request: string;
  /** Why the last attempt was turned down. */
  objection?: string;
}

/** Edits, not the whole file: the model sees the text with its secrets masked, and must not write the masks back. */
const INSTRUCTIONS = `You help the author of an Agent Skill to make one fix to one file. Make that fix and change nothing else.
Keep the author's language, voice and formatting. Use only facts that the skill states: invent no command, path, number or product.

Give the fewest edits that do it. In each, find is a passage copied exactly from the file, which occurs there only once,
and replace is the text that takes its place. To add text, find the line before it and repeat that line in replace.

${UNTRUSTED_NOTICE}`;

export async function proposeEdits(session: ModelSession, skill: SkillFiles, order: RewriteOrder): Promise<Edit[]> {
  const { file, request, objection } = order;
  const { result } = await askAboutStart(textOf(skill, file) ?? "", EXCERPT_CHARACTERS, (excerpt) =>
    session.ask({
      name: "edits",
      system: INSTRUCTIONS,
      prompt: [
        fence(file, excerpt),
        fence("the skill's files", fileListOf(skill)),
        fence("the fix to make", request),
        ...(objection ? [fence("why your last edits were turned down", objection)] : []),
      ].join("\n\n"),
      schema: editsSchema,
      maxOutputTokens: REPLY_TOKENS,
    }),
  );
  return result.edits;
}

/** Null unless every passage stands exactly once in the text. The file keeps its line endings. */
export function applyEdits(text: string, edits: Edit[]): string | null {
  const inFileEndings = (part: string): string => (text.includes("\r\n") ? part.replace(/\r?\n/g, "\r\n") : part);
  let edited = text;
  for (const { find, replace } of edits) {
    const around = edited.split(inFileEndings(find));
    if (find === "" || around.length !== 2) return null;
    edited = around.join(inFileEndings(replace));
  }
  return edited;
}
