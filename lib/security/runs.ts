import { codeUnitsOf } from "@/lib/skill/code-units";

/**
 * Finds runs of at least `length` characters of one ASCII class. It probes one character in every `length` and reads
 * backwards from there, so ordinary text is mostly skipped, which no regular expression does.
 */
export function runFinder(member: RegExp, length: number): (text: string) => [start: number, end: number][] {
  const members = new Uint8Array(2 ** 16);
  for (let code = 0; code < 128; code++) members[code] = Number(member.test(String.fromCharCode(code)));
  return (text) => {
    const runs: [number, number][] = [];
    const units = codeUnitsOf(text);
    for (let start = 0; start + length <= text.length;) {
      let edge = start + length;
      while (edge > start && members[units[edge - 1] as number] === 1) edge--;
      if (edge === start) {
        edge += length;
        while (edge < text.length && members[units[edge] as number] === 1) edge++;
        runs.push([start, edge]);
      }
      start = edge;
    }
    return runs;
  };
}
