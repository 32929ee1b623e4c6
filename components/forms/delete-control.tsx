"use client";

import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { forget, type RecentEntry, useRecent } from "./recent";
import { asApiError, requestJson } from "./submit";

/** Shown only in the browser that made the thing, which alone holds its delete token. */
export function DeleteControl({ kind, id }: Pick<RecentEntry, "kind" | "id">): ReactNode {
  const token = useRecent().find((entry) => entry.id === id)?.deleteToken;
  const [confirming, setConfirming] = useState(false);
  const [problem, setProblem] = useState("");
  if (!token) return null;

  async function remove(): Promise<void> {
    try {
      await requestJson(`/api/${kind}s/${encodeURIComponent(id)}`, { method: "DELETE", token });
      forget(id);
      window.location.replace(`/?deleted=${kind}`);
    } catch (error) {
      setProblem(asApiError(error).message);
    }
  }

  return (
    <div className="flex flex-wrap items-center gap-2 text-sm print:hidden">
      <Button size="small" aria-expanded={confirming} onClick={() => setConfirming(!confirming)}>
        {!confirming && <Trash2 size={15} />}
        {confirming ? "Keep it" : `Delete ${kind}`}
      </Button>
      {confirming && (
        <Button size="small" look="danger" onClick={remove}>
          Delete for good
        </Button>
      )}
      {problem && (
        <Notice tone="error" className="w-full">
          {problem}
        </Notice>
      )}
    </div>
  );
}
