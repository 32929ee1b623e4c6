const SENTENCE_END = /(?<=[.!?]["'”’)]?)(?<!\b(?:e\.g|i\.e|etc|vs)\.)\s+|(?<=[。！？])/u;

/** The sentences of a short text such as a description, each with its closing mark. A line break ends none. */
export function sentencesOf(text: string): string[] {
  return text
    .replace(/\s{2,}|[^\S ]/g, " ")
    .split(SENTENCE_END)
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence !== "");
}
