import type { ReactNode } from "react";
import { ANSWER_TONES } from "@/lib/bento/importance";
import { ANSWER_WORDS, type AnswerLevel } from "@/lib/model/answer-levels";
import { Tag } from "./tag";
import { ToneIcon } from "./tone-icon";

/** The answer to "Should I install this?", small enough for a table row. */
export function AnswerBadge({ level }: { level: AnswerLevel }): ReactNode {
  return (
    <Tag tone={ANSWER_TONES[level]}>
      <ToneIcon tone={ANSWER_TONES[level]} />
      {ANSWER_WORDS[level]}
    </Tag>
  );
}
