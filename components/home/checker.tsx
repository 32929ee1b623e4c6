"use client";

import { type ReactNode, useState } from "react";
import { CheckForm } from "./check-form";
import { type CheckOptions, DEFAULT_CHECK_OPTIONS } from "./check-options";
import { type ExampleSkill, Examples } from "./examples";
import { useCheck } from "./use-check";
import { useStartOnce } from "./use-start-once";

interface CheckerProps {
  /** Stands above the form, on the lid. */
  intro: ReactNode;
  examples?: ExampleSkill[];
  /** A check to start as soon as the page is open. */
  preset?: { input: string; skill?: string; options: Partial<CheckOptions> };
}

export function Checker({ intro, examples, preset }: CheckerProps): ReactNode {
  const check = useCheck(preset !== undefined);
  const [options, setOptions] = useState({ ...DEFAULT_CHECK_OPTIONS, ...preset?.options });

  useStartOnce(() => preset && check.start({ input: preset.input }, options, preset.skill));

  return (
    <>
      <div className="rounded-[1.75rem] bg-lacquer p-2 print:bg-transparent">
        <div className="lacquer rounded-tile">{intro}</div>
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
