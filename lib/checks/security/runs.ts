/**
 * Finds runs of at least `length` characters of one ASCII class. It probes one character in every `length` and reads
 * backwards from there, so ordinary text is mostly skipped, which no regular expression does.
 */
export function runFinder(member: RegExp, length: number): (text: string) => [start: number, end: number][] {
  const members = new Uint8Array(128).map((_, code) => Number(member.test(String.fromCharCode(code))));
  return (text) => {
    const runs: [number, number][] = [];
    const isMember = (index: number): boolean => {
      const code = text.charCodeAt(index);
      return code < 128 && members[code] === 1;
    };
    for (let start = 0; start + length <= text.length;) {
      let edge = start + length;
      while (edge > start && isMember(edge - 1)) edge--;
      if (edge === start) {
        edge += length;
        while (edge < text.length && isMember(edge)) edge++;
        runs.push([start, edge]);
      }
      start = edge;
    }
    return runs;
  };
}
