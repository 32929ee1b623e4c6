import type { ReactNode } from "react";
import { count, formatNumber } from "@/lib/model/words";
import { LETTERS } from "@/lib/model/labels";
import type { Letter } from "@/lib/model/quality";
import { TONE_FILL } from "../ui/tone";

const TALLEST_REM = 7;

export function GradeDistribution({ letters }: { letters: Record<Letter, number> }): ReactNode {
  const most = Math.max(...Object.values(letters), 1);
  return (
    <figure>
      <ul className="grid grid-cols-9 items-end gap-1 text-center text-xs sm:gap-1.5">
        {LETTERS.map((letter) => (
          <li key={letter}>
            <span className="sr-only">{`${letter}: ${count(letters[letter], "skill")}`}</span>
            <span aria-hidden="true" className="grid gap-1 whitespace-nowrap">
              <span className="text-muted tabular-nums">{letters[letter] > 0 && formatNumber(letters[letter])}</span>
              <span
                className="min-h-1 rounded-lg bg-line"
                style={{
                  height: `${(letters[letter] / most) * TALLEST_REM}rem`,
                  background: letters[letter] > 0 ? TONE_FILL.highlight : undefined,
                }}
              />
              <b className="font-display text-sm font-bold">{letter}</b>
            </span>
          </li>
        ))}
      </ul>
      <figcaption className="mt-2 text-center text-xs text-muted">
        Grade distribution: the writing, estimated
      </figcaption>
    </figure>
  );
}
