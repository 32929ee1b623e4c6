import type { SkillFiles } from "../subject";

export type Texts = SkillFiles["texts"];

export const BATCH_CHARACTERS = 60_000;
const MOST_CHARACTERS = 300_000;
/** So that a passage on the edge of one batch stands whole in the next. */
const OVERLAP_SHARE = 0.05;
/** The tags around a file take room too, which matters for a skill of many tiny files. */
const FENCE_CHARACTERS = 80;

/** SKILL.md, then what can run, then what can instruct, then data. */
function urgencyOf({ path, text }: Texts[number], mainFile: string): number {
  if (path === mainFile) return 0;
  if (text.startsWith("#!") || /\.(?:py|[bz]?a?sh|[cm]?[jt]sx?|rb|ps1|pl|php|bat|cmd|go|rs)$/i.test(path)) return 1;
  return /\.(?:mdx?|txt|ya?ml|toml)$/i.test(path) ? 2 : 3;
}

export function sizeOf(texts: Texts): number {
  return texts.reduce((size, { path, text }) => size + text.length + path.length + FENCE_CHARACTERS, 0);
}

/** Takes whole files while they fit. Only a file that is too long for a batch of its own is split. */
export function takeBatch(texts: Texts, characters: number): { batch: Texts; rest: Texts } {
  let room = characters;
  const end = texts.findIndex((file) => (room -= sizeOf([file])) < 0);
  const [first, ...later] = texts;
  if (end === -1 || !first) return { batch: texts, rest: [] };
  if (end > 0) return { batch: texts.slice(0, end), rest: texts.slice(end) };

  const { path, text } = first;
  const remainder = text.length > characters ? [{ path, text: text.slice(characters * (1 - OVERLAP_SHARE)) }] : [];
  return { batch: [{ path, text: text.slice(0, characters) }], rest: [...remainder, ...later] };
}

/** What the model is to read, most urgent first, and the files that are over the limit. */
export function readingListOf({ texts, mainFile }: SkillFiles): { texts: Texts; leftOut: Texts } {
  const sorted = texts.toSorted((left, right) => urgencyOf(left, mainFile) - urgencyOf(right, mainFile));
  let room = MOST_CHARACTERS;
  const cut = sorted.map(({ path, text }) => {
    const start = { path, text: text.slice(0, Math.max(room, 0)) };
    room -= sizeOf([start]);
    return start;
  });
  return {
    texts: cut.filter(({ text }) => text !== ""),
    leftOut: sorted.filter(({ text }, index) => text !== cut[index]?.text),
  };
}
