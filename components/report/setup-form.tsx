"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useOptimistic, useRef, useState, useTransition } from "react";
import type { Mode } from "@/lib/model/options";
import { type Setup, setupQuery } from "../forms/setup";
import { SetupFields } from "../forms/setup-fields";
import { asApiError, requestJson } from "../forms/submit";
import { Button } from "../ui/button";

interface SetupFormProps {
  /** The report's address, without a query. */
  pathname: string;
  setup: Setup;
  modes: readonly Mode[];
  /** The page shows other choices than the stored report's. */
  adjusted: boolean;
}

/** The choices live in the address, so they can be shared, and work without JavaScript. */
export function SetupForm({ pathname, setup, modes, adjusted }: SetupFormProps): ReactNode {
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
      action={`${pathname}#environments`}
      aria-label="Your setup"
      aria-busy={updating}
      className="grid grid-cols-1 gap-2 print:hidden"
    >
      <SetupFields value={shown} modes={modes} onChange={change} />
      <Button type="submit" size="small" className="justify-self-start not-noscript:hidden">
        Update
      </Button>
      {adjusted && (
        <p className="text-sm text-muted">
          Scored for your choices.{" "}
          <a href={pathname} className="link">
            Reset
          </a>
        </p>
      )}
      {problem && (
        <p role="alert" className="text-sm text-bad">
          {problem}
        </p>
      )}
    </form>
  );
}
