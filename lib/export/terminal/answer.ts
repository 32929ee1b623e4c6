import { ANSWER_TONES } from "@/lib/bento/importance";
import type { Answer } from "@/lib/model/answer";
import { ANSWER_WORDS, type AnswerLevel } from "@/lib/model/answer-levels";
import { TERMINAL_TONES } from "./blocks";
import { cell, type Screen } from "./screen";

export const ANSWER_WIDTH = Math.max(...Object.values(ANSWER_WORDS).map((words) => words.length));

/** The answer's words in its colour, padded to `width` for a table's column. */
export function answerLabel(screen: Screen, level: AnswerLevel, width = ANSWER_WORDS[level].length): string {
  return screen.tone(TERMINAL_TONES[ANSWER_TONES[level]])(cell(ANSWER_WORDS[level], width));
}

/** The answer, and under it each reason with its place. */
export function answerLines(screen: Screen, { level, reasons }: Answer): string[] {
  return [
    screen.bold(answerLabel(screen, level)),
    ...reasons.flatMap(({ text, file, line }) =>
      screen.wrap(
        `  ${screen.mark(TERMINAL_TONES[ANSWER_TONES[level]])} `,
        file && line ? `${text} (${file}:${line})` : text,
      ),
    ),
  ];
}
