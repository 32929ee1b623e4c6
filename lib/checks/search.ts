/** The patterns here stop at a full stop or a line break, so none matches across two texts. */
const SEPARATOR = ".\n";

/** The indexes of the texts that a pattern matches. It needs the flags `g` and `m`, and must not use `$`. */
export type Search = (pattern: RegExp) => number[];

/** Searches many short texts in one pass, which is far quicker than a call for each. */
export function createSearch(texts: string[]): Search {
  const whole = texts.join(SEPARATOR);
  let end = 0;
  const ends = texts.map(({ length }) => (end += length + SEPARATOR.length));
  return (pattern) => {
    const found: number[] = [];
    let index = 0;
    pattern.lastIndex = 0;
    while (pattern.test(whole)) {
      while ((ends[index] as number) < pattern.lastIndex) index++;
      found.push(index);
      pattern.lastIndex = ends[index] as number;
    }
    return found;
  };
}
