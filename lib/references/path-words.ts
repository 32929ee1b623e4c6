export interface PathWord {
  column: number;
  text: string;
}

const MAX_PATH_CHARACTERS = 300;
/** The characters of a path, with `<placeholders>` and `[placeholders]` kept whole. */
const WORD = /(?:[\p{L}\p{M}\p{N}_.~$@*{}%+/\\-]|<[\w -]{1,40}>|\[[\w-]{1,40}\](?![([:])|:(?=[/\\]))+/gu;
const HAS_EXTENSION = /[^./\\]\.[A-Za-z][A-Za-z\d]{0,9}$/;
/** Chinese, Japanese and Korean put no space between a word and a path. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}`;
const WORDS_BEFORE = new RegExp(`^[^/]*[${UNSPACED}](?=[A-Za-z.$]+[/{.])`, "u");
const WORDS_AFTER = new RegExp(`(?<=\\.[A-Za-z\\d]{1,9})[${UNSPACED}].*`, "u");

export function hasExtension(path: string): boolean {
  return HAS_EXTENSION.test(path);
}

export function isAddress(text: string): boolean {
  return /^(?:[a-z][\w+.-]{1,30}:|\/\/|www\.)/i.test(text);
}

/** Every word of a line that has a slash or an extension, without the emphasis and full stop around it. */
export function pathWordsIn(line: string): PathWord[] {
  const words: PathWord[] = [];
  if (!/\.[A-Za-z]|\//.test(line)) return words;
  for (const { 0: word, index } of line.matchAll(WORD)) {
    if (word.length > MAX_PATH_CHARACTERS || !/[./]/.test(word)) continue;
    const opening = /^(?:\*{1,3}(?=[\p{L}$]|\.\.?\/)|@)/u.exec(word)?.[0] ?? WORDS_BEFORE.exec(word)?.[0] ?? "";
    const text = word
      .slice(opening.length)
      .replace(WORDS_AFTER, "")
      .replace(/(?<![/*.])[.*\\]+$/, "");
    if (!isAddress(text) && (hasExtension(text) || /[^/]\//.test(text))) {
      words.push({ column: index + opening.length, text });
    }
  }
  return words;
}
