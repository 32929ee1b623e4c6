import { useState, type ReactNode } from "react";
import type { Evaluation } from "@/lib/model/evaluation";
import type { ReportFile } from "@/lib/model/package";
import type { TriggerCase, Triggers } from "@/lib/model/triggers";
import { asApiError, requestJson } from "../forms/submit";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { Table } from "../ui/table";
import { Tag } from "../ui/tag";
import { problemWith, triggerOptionsOf, type TriggerDraft } from "./trigger-draft";

const EXPECTED_LABELS = { trigger: "This skill", maybe: "Either", "no-trigger": "Not this skill" };

/** The files that trigger tests read: the skill, and the one in which it can switch automatic invocation off. */
const TESTED_FILES = /^(?:skill\.md|agents\/openai\.yaml)$/i;

async function routePrompts(reportId: string, draft: TriggerDraft): Promise<Triggers> {
  const stored = await requestJson<{ files: ReportFile[] }>(`/api/reports/${reportId}/files`);
  const files = stored.files.filter(({ path }) => TESTED_FILES.test(path)).map(({ path, text }) => ({ path, text }));
  const body = { files, mode: "full", ...triggerOptionsOf(draft) };
  return (await requestJson<{ evaluation: Evaluation }>("/api/evaluate", { body })).evaluation.triggers;
}

function Outcome({ passed }: Pick<TriggerCase, "passed">): ReactNode {
  if (passed === null) return <Tag>Cannot tell</Tag>;
  return passed ? <Tag tone="success">As expected</Tag> : <Tag tone="error">Not as expected</Tag>;
}

export function CaseTable({ cases }: Pick<Triggers, "cases">): ReactNode {
  return (
    <Table label="Where each prompt went">
      <thead>
        <tr>
          {["Prompt", "Expected", "Went to", "Result"].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...cases.filter(({ own }) => own), ...cases.filter(({ own }) => !own)].map((item, index) => (
          <tr key={index}>
            <td className="min-w-48">
              {item.prompt} <Tag tone={item.own ? "highlight" : "neutral"}>{item.own ? "yours" : item.type}</Tag>
            </td>
            <td className="whitespace-nowrap">{EXPECTED_LABELS[item.expected]}</td>
            <td className="min-w-32">{item.winner ?? "No skill"}</td>
            <td className="whitespace-nowrap">
              <Outcome passed={item.passed} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** Routes the drafted prompts by their words. It needs no model and stores nothing. */
export function TriggerTrial({ reportId, draft }: { reportId: string; draft: TriggerDraft }): ReactNode {
  const [result, setResult] = useState<{ triggers?: Triggers; error?: string; busy?: boolean }>({});
  const { triggers, error, busy } = result;

  function tryPrompts(): void {
    setResult({ triggers, busy: true });
    routePrompts(reportId, draft).then(
      (routed) => setResult({ triggers: routed }),
      (cause: unknown) => setResult({ error: asApiError(cause).message }),
    );
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-3">
        <Button disabled={busy || problemWith(draft) !== null} onClick={tryPrompts}>
          Try the prompts
        </Button>
        <span className="text-muted">By word matching, with no model. Nothing is stored.</span>
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      <p role="status" className="empty:hidden">
        {triggers && triggers.score !== null && (
          <strong>
            Estimated {triggers.score} of {triggers.max}.{" "}
          </strong>
        )}
        {triggers?.reason}
      </p>
      {triggers && triggers.cases.length > 0 && <CaseTable cases={triggers.cases} />}
    </>
  );
}
