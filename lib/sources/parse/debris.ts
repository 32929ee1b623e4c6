const ENTITIES: Record<string, string> = { amp: "&", quot: '"', lt: "<", gt: ">", nbsp: " ", "#39": "'", "#x27": "'" };
const TERMINAL_COLOURS = /\p{Cc}\[[\d;]{0,20}m/gu;
/** A terminal starts the next line with a prompt: `>` in Bash and zsh, `>>` in PowerShell, `More?` in cmd. */
const LINE_CONTINUATION = /(?:\\| [`^])[ \t]{0,20}\n(?: {0,8}(?:>{1,2}|More\?) ?)?/g;
/** The same after a one-line field has joined the lines. */
const JOINED_CONTINUATION = / (?:\\ {1,20}(?=-)|[\\`] {0,20}>{1,2} )/g;
/** A dash that an editor made from one or two hyphens, at the start of a flag. */
const TYPOGRAPHIC_FLAG = /(?<=\s)(?:-?[\u2010-\u2015\u2212\uff0d]{1,2}-?)([a-z][a-z-]*)/g;

const OPENS_WITH_CJK = /^\s*[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const CJK_AFTER_LATIN = /(?<=[a-z\d])(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}])/giu;

/** Whether an editor has changed quotes or flags in a way that a shell would not understand. */
export function hasTypography(text: string): boolean {
  return /\s[\u2010-\u2015\u2212\uff0d]{1,2}[a-z]|(?:--skill|\s-s)[\s=][“‘„]/.test(text);
}

/** Undoes what chat apps, editors, terminals and Markdown do to a link or a command. */
export function withoutDebris(text: string): string {
  // Chinese, Japanese and Korean prose runs straight into a link. A link alone may have such letters in its path.
  const spaced = OPENS_WITH_CJK.test(text) ? text.replace(CJK_AFTER_LATIN, " ") : text;
  return spaced
    .replace(TERMINAL_COLOURS, "")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/\p{Cf}/gu, "")
    .replace(/[^\P{Cc}\n]|\p{Zs}/gu, " ")
    .replace(/&(amp|quot|lt|gt|nbsp|#39|#x27);/g, (_, name: string) => ENTITIES[name] ?? "")
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’‚]/g, "'")
    .replace(TYPOGRAPHIC_FLAG, (_, flag: string) => (flag.length === 1 ? `-${flag}` : `--${flag}`))
    .replace(LINE_CONTINUATION, " ")
    .replace(JOINED_CONTINUATION, " ")
    .replace(/!\[[^\]\n]{0,200}\]\([^)\s]{1,2000}\)/g, "")
    .replace(/\[[^\]\n]{0,300}\]\(<?([^)\s>]{1,2000})>?(?: "[^"\n]{0,200}")?\)/g, " $1 ")
    .replace(/(?<!\S)([_*])(https?:\S{1,2000})\1(?!\w)/g, "$2")
    .replace(/<a [^>]{0,200}?href="([^"]{1,2000})"[^>]{0,200}>/gi, " $1 ")
    .replace(/<(https?:\/\/[^\s<>|]{1,2000})(?:\|[^>\n]{0,300})?>/gi, " $1 ")
    .replace(/<\/?(?:a|code|pre|p|br ?\/?)>/gi, "\n")
    .replace(/```[\w-]{0,20}(?=\n)|`|\*\*|[。，；：！？、（）【】「」『』《》]/g, "\n");
}

const CLOSERS: Record<string, string> = { ")": "(", "]": "[", "}": "{", ">": "<" };

/** Drops the punctuation of the sentence around a word. Brackets that the word itself opened stay. */
export function withoutPunctuation(word: string): string {
  let end = word.length;
  for (; end > 0; end--) {
    const last = word.charAt(end - 1);
    const opener = CLOSERS[last];
    if (opener ? word.includes(opener) : !`.,;:!?'"…`.includes(last)) break;
  }
  // A final `..` is a path segment, which the caller must see in order to refuse it.
  return /(?:^|\/)\.\.?$/.test(word) ? word : word.slice(0, end);
}
