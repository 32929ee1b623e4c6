/** Scripts that are written without spaces, where only a dictionary can tell where a word ends. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTERS = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}]){1,60}`;
const ASCII_LETTERS = "[A-Za-z0-9]{1,60}";
/** As in C++ and C#. */
const LANGUAGE_SIGN = String.raw`(?:(?<=\b[A-Za-z])(?:\+\+|#))?`;

/** Typographic punctuation and emoji leave a text on the quick path. */
const OTHER_LETTERS = /[\u00aa\u00b5\u00ba\u00c0-\u1fff\u2c00-\ud7ff\uf900-\ufdff\uff00-\uffdc]/;
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
const WIDE = String.raw`[\u0e00-\u0eff\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]`;
const SPACE_BESIDE_WIDE = new RegExp(` (?=${WIDE})|(?<=${WIDE}) `, "g");

let segmenter: Intl.Segmenter | undefined;

/** Whether the word is of a script that is written without spaces, such as Chinese, Japanese or Thai. */
export function isUnspaced(word: string): boolean {
  return word.charCodeAt(0) >= 0xe00 && STARTS_UNSPACED.test(word);
}

function segment(run: string): string[] {
  segmenter ??= new Intl.Segmenter("und", { granularity: "word" });
  return Array.from(segmenter.segment(run), (part) => part.segment);
}

/** The segmenter is many times slower than a pattern, so it is given only the runs that need its dictionary. */
function splitterFor(joiners: string): (text: string) => string[] {
  const wordOf = (letters: string): string => `${letters}(?:[${joiners}]${letters}){0,3}${LANGUAGE_SIGN}`;
  const asciiWord = new RegExp(wordOf(ASCII_LETTERS), "g");
  const anyWord = new RegExp(`[${UNSPACED}]{1,200}|${wordOf(LETTERS)}`, "gu");
  return (text) => {
    if (!OTHER_LETTERS.test(text)) return text.match(asciiWord) ?? [];
    return (text.match(anyWord) ?? []).flatMap((run) => (isUnspaced(run) ? segment(run) : run));
  };
}

/** The words and numbers of a text in any script, as written. "Don't" and "C++" are one word, "read-only" is two. */
export const wordsOf: (text: string) => string[] = splitterFor("'’");

/** As `wordsOf`, but "read-only" is one word. */
export const compoundWordsOf: (text: string) => string[] = splitterFor("'’-");

/** Lower case, composed accents, one kind of apostrophe, and none of the spaces that wrapping leaves in Chinese text. */
export function normalise(text: string): string {
  if (!/[\u0080-\uffff]/.test(text)) return text.toLowerCase();
  const lower = text.normalize("NFC").replaceAll("İ", "i").toLowerCase().replaceAll("’", "'");
  return OTHER_LETTERS.test(lower) ? lower.replace(SPACE_BESIDE_WIDE, "") : lower;
}

/** A number, or a version such as "v2". */
export function isNumber(word: string): boolean {
  return /^v?\d+$/i.test(word);
}
