import { estimateTokens } from "@/lib/checks/tokens";
import { isSkillbentoError, SkillbentoError } from "@/lib/model/errors";
import { formatNumber } from "@/lib/model/words";

/** Models split text into more or fewer tokens than our estimate does. */
export const TOKENIZER_MARGIN = 1.4;
/** With less of a skill's text than this in a request, there is nothing left to ask about. */
export const SHORTEST_PART_CHARACTERS = 1_000;

/** No tokenizer packs text this much more tightly than our lower estimate. */
const LEAST_SHARE_READ = 0.7;
/** No server has a smaller context, so a lower count comes from a proxy that does not count. */
const SMALLEST_CONTEXT = 256;
/** Context sizes are multiples of this. */
const CONTEXT_STEP = 1_024;
const BYTES_PER_TOKEN = 4;
const CODE = "model-context";

export function contextTooSmall(symptom: string): SkillbentoError {
  const advice = "Give the model a larger context, and state its size in SKILLBENTO_MODEL_CONTEXT.";
  return new SkillbentoError(CODE, 502, `${symptom} ${advice}`);
}

export function isContextTooSmall(error: unknown): boolean {
  return isSkillbentoError(error) && error.code === CODE;
}

/** How long a reply the stated context has room for. Throws where the request would leave too little. */
export function replyLimitWithin(context: number | undefined, inputTokens: number, wanted: number): number {
  if (context === undefined) return wanted;
  const room = Math.floor(context - inputTokens * TOKENIZER_MARGIN);
  if (room >= Math.min(wanted, context / 4)) return Math.min(wanted, room);
  throw contextTooSmall(`The request does not fit the model's context of ${formatNumber(context)} tokens.`);
}

/** Some local servers drop part of a long prompt without a word. The only sign is the number of tokens they report. */
export function refuseIfCutSilently(prompt: string, reportedTokens: number | undefined): void {
  if (reportedTokens === undefined || reportedTokens < SMALLEST_CONTEXT) return;
  const sent = Math.min(estimateTokens(prompt), Buffer.byteLength(prompt) / BYTES_PER_TOKEN);
  const fillsContext = reportedTokens % CONTEXT_STEP === 0 && reportedTokens < sent * TOKENIZER_MARGIN;
  if (fillsContext || reportedTokens < sent * LEAST_SHARE_READ) {
    throw contextTooSmall(`The model's server cut the prompt: it read only ${formatNumber(reportedTokens)} tokens.`);
  }
}

/** Asks with `characters` of a text, then with half as many, until the request fits the model's context. */
export async function shrinkToFit<Result>(
  characters: number,
  ask: (characters: number) => Promise<Result>,
): Promise<{ result: Result; characters: number }> {
  try {
    return { result: await ask(characters), characters };
  } catch (error) {
    const half = Math.ceil(characters / 2);
    if (!isContextTooSmall(error) || half < SHORTEST_PART_CHARACTERS) throw error;
    return shrinkToFit(half, ask);
  }
}
