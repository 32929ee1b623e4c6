"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useOptimistic, useRef, useState, useTransition } from "react";
import type { Mode } from "@/lib/model/options";
import { type Setup, setupQuery } from "../forms/setup";
import { SetupFields } from "../forms/setup-fields";
import { asApiError, requestJson } from "../forms/submit";
import { Button } from "../ui/button";

interface SetupStripProps {
  /** The report's address, without a query. */
  pathname: string;
  setup: Setup;
  modes: readonly Mode[];
  /** The page shows other choices than the stored report's. */
  adjusted: boolean;
  /** A strip of its own, not part of a tile. */
  standsAlone: boolean;
}

/** The choices live in the address, so they can be shared, and work without JavaScript. */
export function SetupStrip({ pathname, setup, modes, adjusted, standsAlone }: SetupStripProps): ReactNode {
  const router = useRouter();
  const latest = useRef(setup);
  const [shown, show] = useOptimistic(setup);
  const [updating, startUpdate] = useTransition();
  const [problem, setProblem] = useState("");

  function change(next: Setup): void {
    setProblem("");
    latest.current = next;
    startUpdate(async () => {
      show(next);
      try {
        // Where the router cannot reach the server it leaves the page, and the report would be lost from view.
        await requestJson("/api/health");
        startUpdate(() => router.replace(`${pathname}?${setupQuery(latest.current)}`, { scroll: false }));
      } catch (error) {
        setProblem(asApiError(error).message);
      }
    });
  }

  return (
    <form
      id="setup"
      action={pathname}
      aria-label="Your setup"
      aria-busy={updating}
      className={`flex flex-col gap-x-8 gap-y-3 print:hidden ${standsAlone ? "rounded-tile border border-line bg-surface px-5 py-4 sm:px-6 lg:flex-row lg:items-center" : ""}`}
    >
      <div className="lg:w-72">
        {standsAlone && <h2 className="font-display text-lg font-bold tracking-tight">Will it suit your setup?</h2>}
        <p className="text-sm text-muted">
          {adjusted ? (
            <>
              Scored for your choices.{" "}
              <a href={pathname} className="link">
                Reset
              </a>
            </>
          ) : (
            "Change these and the report follows."
          )}
        </p>
        {problem && (
          <p role="alert" className="mt-1 text-sm text-bad">
            {problem}
          </p>
        )}
      </div>
      <SetupFields value={shown} modes={modes} onChange={change} />
      <Button type="submit" className="not-noscript:hidden lg:self-end">
        Update
      </Button>
    </form>
  );
}
