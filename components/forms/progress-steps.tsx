import { Check, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import type { Progress } from "@/lib/model/progress";
import { Meter } from "../ui/meter";

/** Keeps one entry for each step, so that a counting step updates in place. */
export function withProgress(steps: Progress[], next: Progress): Progress[] {
  return [...steps.filter(({ step }) => step !== next.step), next];
}

/** The last step is the one under way. */
export function ProgressSteps({ steps }: { steps: Progress[] }): ReactNode {
  return (
    <div role="status">
      <ol className="grid grid-cols-1 gap-2 text-sm">
        {steps.map(({ step, message, done, total }, index) => {
          const current = index === steps.length - 1;
          return (
            <li key={step} className={`flex items-center gap-2.5 ${current ? "font-medium" : "text-muted"}`}>
              {current ? (
                <LoaderCircle size={16} className="shrink-0 text-accent motion-safe:animate-spin" />
              ) : (
                <Check size={16} className="shrink-0 text-good" />
              )}
              <span className="min-w-0">{message}</span>
              {current && done !== undefined && total ? (
                <Meter share={done / total} className="min-w-12 flex-1" />
              ) : null}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
