/** Gives the line (from 1) of offsets asked for in rising order, in one pass over the text. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let nextBreak: number | undefined;
  return (offset) => {
    nextBreak ??= text.indexOf("\n");
    for (; nextBreak !== -1 && nextBreak < offset; nextBreak = text.indexOf("\n", nextBreak + 1)) line++;
    return line;
  };
}
