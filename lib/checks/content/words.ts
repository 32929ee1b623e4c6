const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー`;
const UNSPACED = String.raw`${CJK}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;

const BEYOND_ASCII = /[\u0080-\uffff]/;
const NOT_ASCII_LETTERS = /[\u00c0-\u1fff\u3040-\ud7ff]/;
const ASCII_WORD = /[a-z]+(?:['-][a-z]+){0,3}/g;
/** The segmenter splits Japanese endings and particles into pieces that would make a text seem much longer. */
const PARTICLE = /^[\u3041-\u309f]$/;
const WIDE = String.raw`[\u0e00-\u0eff\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]`;
const SPACE_BESIDE_WIDE = new RegExp(` (?=${WIDE})|(?<=${WIDE}) `, "g");

/** Unicode classes are slow to build, and most skills never need them. */
let anyWord: RegExp | undefined;
let startsUnspaced: RegExp | undefined;
let segmenter: Intl.Segmenter | undefined;

/** Lower case, one kind of apostrophe, and none of the spaces that wrapping leaves in Chinese or Japanese text. */
export function normalise(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase();
  const lower = text.replaceAll("İ", "i").toLowerCase().replaceAll("’", "'");
  return NOT_ASCII_LETTERS.test(lower) ? lower.replace(SPACE_BESIDE_WIDE, "") : lower;
}

/** The words of normalised text, in any script. Numbers are not words. */
export function wordsOf(text: string): string[] {
  if (!NOT_ASCII_LETTERS.test(text)) return text.match(ASCII_WORD) ?? [];
  anyWord ??= new RegExp(
    String.raw`[${UNSPACED}]{1,200}|(?:(?![${UNSPACED}])[\p{L}\p{M}]){1,60}(?:['-][a-z]+){0,3}`,
    "gu",
  );
  return (text.match(anyWord) ?? []).flatMap((run) => {
    if (run.charCodeAt(0) < 0xe00 || !(startsUnspaced ??= new RegExp(`^[${UNSPACED}]`, "u")).test(run)) return run;
    segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
    return Array.from(segmenter.segment(run), ({ segment }) => segment).filter((word) => !PARTICLE.test(word));
  });
}

const STEM_LENGTH = 7;
const ENDING = /(?:'s|ies|ied|ing|ed|es|ly|[sey])$/;

/** A rough key that a word shares with its inflections. */
export function englishStemOf(word: string): string {
  if (word.length <= 3 || word.includes("-") || word.includes("_")) return word;
  const length = word.length - (ENDING.exec(word)?.[0].length ?? 0);
  return length < 3 ? word : word.slice(0, Math.min(length, STEM_LENGTH));
}

const OPENING_LENGTH = 5;
/** Arabic, French and Italian join the article to its noun. */
const ARTICLE = /^(?:[ld]|un|[dn]ell|[ds]?all)'|^[وفبك]?ال(?=...)|^لل(?=...)/;

/** The same for other languages, nearly all of which inflect at the end. */
export function openingOf(word: string): string {
  if (word.includes("-") || word.includes("_")) return word;
  return word.replace(ARTICLE, "").slice(0, OPENING_LENGTH);
}

/** One letter, or one Chinese character, is too little to name anything. */
export function canNameSomething(word: string): boolean {
  return word.length >= (word.charCodeAt(0) >= 0x3040 ? 2 : 3);
}
