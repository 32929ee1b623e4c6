"use client";

import { RefreshCw } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import { asApiError, requestJson } from "../forms/submit";
import { Button } from "../ui/button";

export function RefreshBenchmark({ reportId, asked }: { reportId: string; asked: boolean }): ReactNode {
  const router = useRouter();
  const [busy, startRefresh] = useTransition();
  const [outcome, setOutcome] = useState("");

  async function refresh(): Promise<void> {
    try {
      await requestJson(`/api/reports/${reportId}/benchmark`, { method: "POST" });
      startRefresh(() => {
        router.refresh();
        setOutcome("Looked up just now.");
      });
    } catch (error) {
      setOutcome(asApiError(error).message);
    }
  }

  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2 noscript:hidden print:hidden">
      <Button size="small" aria-busy={busy} onClick={() => busy || startRefresh(refresh)}>
        <RefreshCw size={14} className={busy ? "motion-safe:animate-spin" : ""} />
        {asked ? "Ask SkillTester again" : "Ask SkillTester"}
      </Button>
      <p role="status" className="text-sm text-muted">
        {outcome}
      </p>
    </div>
  );
}
