/** Gravest first. */
export const ANSWER_LEVELS = ["avoid", "review", "faulty", "clear"] as const;
export type AnswerLevel = (typeof ANSWER_LEVELS)[number];

export const ANSWER_WORDS: Record<AnswerLevel, string> = {
  avoid: "Do not install",
  review: "Read this first",
  faulty: "Has faults",
  clear: "No objection found",
};

export function isAtLeastAsGrave(level: AnswerLevel, threshold: AnswerLevel): boolean {
  return ANSWER_LEVELS.indexOf(level) <= ANSWER_LEVELS.indexOf(threshold);
}

export function gravestOf(levels: AnswerLevel[]): AnswerLevel {
  return ANSWER_LEVELS.find((level) => levels.includes(level)) ?? "clear";
}
