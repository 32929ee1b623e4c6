/** The phrases of lists that are written with commas. Articles may be left out, and a word stands for its inflections. */
export function phrases(...lists: string[]): string[] {
  return lists.flatMap((list) => list.split(",").map((phrase) => phrase.trim()));
}

/** Each of the first phrases followed by each of the second: "turn, switch" and "off" give "turn off, switch off". */
export function each(firsts: string, seconds: string): string {
  return phrases(firsts)
    .flatMap((first) => phrases(seconds).map((second) => `${first} ${second}`))
    .join(",");
}
