/** Tokens for each thing counted, fitted against the o200k tokenizer on Markdown. `npm run bench:scores` checks them. */
const PER_WORD = 0.78;
const PER_LETTER = 0.058;
const PER_SYMBOL = 0.5;
const PER_LINE = 0.75;
const PER_WIDE_CHARACTER = 0.8;
const PER_OTHER_CHARACTER = 0.3;

/** An estimate in one pass, without the quarter of a second that a tokenizer takes to load. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  let previous = 0;
  let inWord = false;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const isLetter = code < 0x80 && (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
    if (isLetter) tokens += PER_LETTER + (inWord ? 0 : PER_WORD);
    else if (code >= 0x2000) tokens += code === previous ? PER_LETTER : PER_WIDE_CHARACTER;
    else if (code >= 0x80) tokens += PER_OTHER_CHARACTER;
    else if (code === 0x0a) tokens += previous === 0x0a ? 0 : PER_LINE;
    else if (code > 0x20) tokens += code === previous ? PER_LETTER : PER_SYMBOL;
    inWord = isLetter;
    previous = code;
  }
  return Math.ceil(tokens);
}

/** For a text file of which only the size is known, or that is too large to be worth reading. */
export function estimateTokensFromSize(bytes: number): number {
  return Math.ceil(bytes / 4.2);
}
