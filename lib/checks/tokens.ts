import { codeUnitsOf } from "@/lib/skill/code-units";

/** Tokens for each thing counted, fitted against the o200k tokenizer on Markdown. `npm run bench:scores` checks them. */
const PER_WORD = 1;
const PER_SYMBOL = 0.78;
const PER_REPEATED_SYMBOL = 0.03;
const PER_LINE = 1.25;
const PER_WIDE_CHARACTER = 0.77;
const PER_OTHER_LETTER = 0.25;
/** A word of up to this many letters is usually one token. */
const SHORT_WORD = 12;

/** An estimate in one pass, without the quarter of a second that a tokenizer takes to load. */
export function estimateTokens(text: string): number {
  const units = codeUnitsOf(text);
  let tokens = 0;
  let previous = 0;
  let letters = 0;
  for (let index = 0; index < units.length; index++) {
    const code = units[index] as number;
    const isLetter = (code >= 0x61 && code <= 0x7a) || (code >= 0x41 && code <= 0x5a);
    letters = isLetter ? letters + 1 : 0;
    if (isLetter) tokens += letters === 1 ? PER_WORD : letters > SHORT_WORD ? PER_OTHER_LETTER : 0;
    else if (code >= 0x2000) tokens += code === previous ? PER_OTHER_LETTER : PER_WIDE_CHARACTER;
    else if (code >= 0x80) tokens += PER_OTHER_LETTER;
    else if (code === 0x0a) tokens += previous === 0x0a ? 0 : PER_LINE;
    else if (code > 0x20) tokens += code === previous ? PER_REPEATED_SYMBOL : PER_SYMBOL;
    previous = code;
  }
  return Math.ceil(tokens);
}

const SAMPLE_CHARACTERS = 1_000;
const SAMPLES = 4;

/** As `estimateTokens`, from a few evenly spaced stretches. For companions, which can run to megabytes. */
export function sampleTokens(text: string): number {
  if (text.length <= SAMPLES * SAMPLE_CHARACTERS) return estimateTokens(text);
  const stride = Math.floor(text.length / SAMPLES);
  let tokens = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    tokens += estimateTokens(text.slice(sample * stride, sample * stride + SAMPLE_CHARACTERS));
  }
  return Math.ceil((tokens * stride) / SAMPLE_CHARACTERS);
}

/** For a text file of which only the size is known. */
export function estimateTokensFromSize(bytes: number): number {
  return Math.ceil(bytes / 4.2);
}
