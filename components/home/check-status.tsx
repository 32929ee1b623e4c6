import { type ReactNode, useEffect, useRef } from "react";
import { ProgressSteps } from "../forms/progress-steps";
import { Button } from "../ui/button";
import { InlineText } from "../ui/inline-text";
import { Notice } from "../ui/notice";
import type { CheckOptions } from "./check-options";
import { SkillPicker } from "./skill-picker";
import type { Check } from "./use-check";

/** Progress, the choice between several skills, or what went wrong. */
export function CheckStatus({ check, options }: { check: Check; options: CheckOptions }): ReactNode {
  const { state } = check;
  const box = useRef<HTMLDivElement>(null);
  // A check can be started from further down the page.
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [state.phase]);
  const auditable = state.phase === "failed" ? state.auditable : undefined;
  if (state.phase === "idle" || state.phase === "cancelled") return null;
  return (
    <div ref={box} className="scroll-my-6">
      {state.phase === "running" && (
        <div className="flex items-start justify-between gap-4 rounded-2xl bg-sunken p-4">
          <div className="min-w-0 flex-1">
            <ProgressSteps steps={state.steps} />
            {state.isJob && (
              <p className="mt-3 text-[0.8125rem] text-muted">
                The audit goes on if you reload or close this page. This address brings you back to it.
              </p>
            )}
          </div>
          <Button size="small" onClick={check.cancel}>
            Cancel
          </Button>
        </div>
      )}
      {state.phase === "failed" && (
        <Notice tone="error" title="That did not work">
          <InlineText text={state.message} />
          {auditable && (
            <Button size="small" className="mt-2 flex" onClick={() => check.auditAll(auditable, options)}>
              Audit the plugin
            </Button>
          )}
        </Notice>
      )}
      {state.phase === "choosing" && (
        <SkillPicker
          skills={state.skills}
          missing={state.missing}
          onPick={({ path }) => check.start(state.subject, options, path || ".")}
          onAuditAll={() => check.auditAll(state.subject, options)}
        />
      )}
    </div>
  );
}
