const SEPARATOR = /\n|&&|\|\|?|;|&(?=\s|$)/y;
const REDIRECTION = /[\d&]?>>?(?:&\d)?/y;

function matchAt(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0] ?? "";
}

function lineEnd(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end === -1 ? text.length : end;
}

/** Where a quote closes on its line, or -1. An apostrophe inside a word of prose opens nothing. */
function closingQuote(text: string, start: number): number {
  const quote = text.charAt(start);
  if (quote === "'" && /\p{L}/u.test(text.charAt(start - 1))) return -1;
  for (let index = start + 1; index < text.length && text[index] !== "\n"; index++) {
    if (text[index] === quote) return index;
    if (quote === '"' && text[index] === "\\") index++;
  }
  return -1;
}

/**
 * Splits text into commands and their words. Nothing is expanded or run. It differs from a shell (and from
 * shell-quote) where pasted text needs it to: `#` and `&` inside a link, Windows paths and stray quotes survive.
 */
export function splitCommands(text: string): string[][] {
  const commands: string[][] = [];
  let words: string[] = [];
  let word: string | null = null;
  const endWord = (): void => {
    if (word !== null) words.push(word);
    word = null;
  };
  const endCommand = (): void => {
    endWord();
    if (words.length > 0) commands.push(words);
    words = [];
  };

  for (let index = 0; index < text.length;) {
    const character = text.charAt(index);
    const operator = matchAt(SEPARATOR, text, index) || (word === null ? matchAt(REDIRECTION, text, index) : "");
    const close = character === '"' || character === "'" ? closingQuote(text, index) : -1;
    if (operator) {
      endCommand();
      index += operator.length;
    } else if (character === "#" && word === null && words.length > 0) {
      // At the start of a line it may be root's prompt, so only a trailing one is a comment.
      index = lineEnd(text, index);
    } else if (close !== -1) {
      word = (word ?? "") + text.slice(index + 1, close).replaceAll('\\"', '"');
      index = close + 1;
    } else if (character === "\\" && /[ "'*]/.test(text.charAt(index + 1))) {
      word = (word ?? "") + text.charAt(index + 1);
      index += 2;
    } else {
      if (character === " ") endWord();
      else if (word !== null || !`"'(`.includes(character)) word = (word ?? "") + character;
      index++;
    }
  }
  endCommand();
  return commands;
}
