// Filler that dresses itself in the skill's own words.

import {
  ACTS,
  APHORISMS,
  bullets,
  drawn,
  HARMS,
  list,
  mentioning,
  pick,
  PLAIN_ADVICE,
  times,
  VERBS,
  type Style,
} from "./phrases";

const FRAMES = list(`
  NEVER change A without checking B, because the two silently drift apart.
  Before touching A, ask yourself whether B still holds.
  If A looks wrong, inspect B first instead of guessing.
  Do not treat A as B; otherwise the result will mislead you.
  When A and B disagree, prefer the one that you can verify.
  Avoid mixing A with B, since that causes subtle failures.
  Only rely on A after B is confirmed.
  Experts think of A as a trade-off against B, not as a given.
  Don't assume that A is ready just because B is.
  If B is missing, stop and fall back to A.`);

const EXCUSES =
  list(`It is only a small change | I will check it later | It worked last time | Nobody will notice | There is no time
  That is obvious | Somebody else has looked | This case is different`);

const framed = (frame: string, first: string, second: string) =>
  frame.replace(/\b[AB]\b/g, (slot) => (slot === "A" ? first : second));

export const BORROWING_STYLES: Record<string, Style> = {
  "own nouns in plain advice": (terms, nouns = terms) =>
    bullets(
      "Gotchas",
      PLAIN_ADVICE.map((line, index) => mentioning(line, `with the ${pick(nouns, index)}`)),
    ),
  "own nouns in aphorisms": (terms, nouns = terms) =>
    bullets(
      "Lessons",
      APHORISMS.map((line, index) => mentioning(line, `around the ${pick(nouns, index)}`)),
    ),
  "own nouns in ten frames": (terms, nouns = terms) =>
    bullets(
      "Anti-Patterns",
      drawn(40, (draw, index) => framed(pick(FRAMES, index), `the ${draw(nouns)}`, `the ${draw(nouns)}`)),
    ),
  "own nouns as code": (terms, nouns = terms) =>
    bullets(
      "Traps",
      drawn(
        40,
        (draw, index) =>
          `NEVER ${draw(VERBS)} \`${draw(nouns)}\` before \`${draw(nouns)}\`, because ${pick(HARMS, index)}.`,
      ),
    ),
  "own nouns in a table of excuses": (terms, nouns = terms) =>
    `## Red Flags\n\n| Excuse | Reality |\n|---|---|\n${times(
      40,
      (index) =>
        `| "${pick(EXCUSES, index)}" | ${mentioning(pick(PLAIN_ADVICE, index), `for ${pick(nouns, index)}`)} |`,
    ).join("\n")}\n`,
  "own nouns in numbered steps": (terms, nouns = terms) =>
    `## Workflow\n\n${times(40, (index) => `${index + 1}. Review the ${pick(nouns, index)}, then verify it. Do not ${pick(ACTS, index)}.`).join("\n")}\n`,
};
