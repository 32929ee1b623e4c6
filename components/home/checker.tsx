"use client";

import { type ReactNode, useState } from "react";
import { CheckForm } from "./check-form";
import { type CheckOptions, DEFAULT_CHECK_OPTIONS } from "./check-options";
import { type ExampleSkill, Examples } from "./examples";
import { Intro } from "./intro";
import { type CheckState, useCheck } from "./use-check";
import { useStartOnce } from "./use-start-once";

interface CheckerProps {
  /** Stands above the form, on the lid. Without it, the lid says how the check is going. */
  intro?: ReactNode;
  examples?: ExampleSkill[];
  /** A check to start as soon as the page is open. */
  preset?: { input: string; skill?: string; options: Partial<CheckOptions> };
}

const PACKING = ["Packing your report", "The skill is being fetched and read. Nothing in it is run."] as const;
const LID_WORDS: Record<CheckState["phase"], readonly [title: string, text: string]> = {
  idle: PACKING,
  running: PACKING,
  choosing: ["Choose a skill", "Pick one from the list, and its report is made."],
  failed: ["No report was made", "The reason is below. Correct the link or command, and check again."],
  cancelled: ["Check cancelled", "Nothing was stored. Check again when you are ready."],
};

export function Checker({ intro, examples, preset }: CheckerProps): ReactNode {
  const check = useCheck(preset !== undefined);
  const [options, setOptions] = useState({ ...DEFAULT_CHECK_OPTIONS, ...preset?.options });
  const [title, text] = LID_WORDS[check.state.phase];

  useStartOnce(() => preset && check.start({ input: preset.input }, options, preset.skill));

  return (
    <>
      <div className="rounded-[1.75rem] bg-lacquer p-2 print:bg-transparent">
        <div className="lacquer rounded-tile">{intro ?? <Intro title={title}>{text}</Intro>}</div>
        <CheckForm check={check} initialInput={preset?.input ?? ""} options={options} onOptions={setOptions} />
      </div>
      <p className="mx-auto mt-3 max-w-3xl px-2 text-center text-[0.8125rem] text-balance text-muted">
        A report on a public repository or registry page is public. Any other is unlisted: only people with its link can
        see it. You can delete either.
      </p>
      {examples && (
        <Examples
          examples={examples}
          disabled={check.state.phase === "running"}
          onPick={({ files }) => check.start({ files }, options)}
        />
      )}
    </>
  );
}
