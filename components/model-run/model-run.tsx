import { useState, type FormEvent, type ReactNode } from "react";
import type { ModelOffer } from "@/lib/model/job";
import { formatNumber } from "@/lib/model/words";
import { ProgressSteps } from "../forms/progress-steps";
import { Button, ButtonLink } from "../ui/button";
import { TextField } from "../ui/fields";
import { Notice } from "../ui/notice";
import { triggerOptionsOf, type TriggerDraft } from "./trigger-draft";
import { useModelJob, type ModelJob } from "./use-model-job";

interface ModelRunProps {
  reportId: string;
  offer: ModelOffer;
  draft: TriggerDraft;
}

function Cost({ model, estimate }: ModelOffer): ReactNode {
  if (!estimate) return null;
  const [tokens, budget] = [estimate.tokens, estimate.budget].map(formatNumber);
  return (
    <>
      <p>
        This sends the skill to <strong>{model}</strong> and takes about <strong>{tokens} tokens</strong>. It stops at
        the budget of {budget}.
      </p>
      {estimate.tokens > estimate.budget && (
        <Notice tone="warning">That is over the budget, so some tests will probably not run.</Notice>
      )}
    </>
  );
}

function Running({ job, onCancel }: { job: ModelJob | null; onCancel: () => void }): ReactNode {
  return (
    <>
      <ProgressSteps steps={[job?.progress ?? { step: "judge", message: "Waiting to start" }]} />
      <div className="flex flex-wrap items-center gap-3">
        <Button disabled={!job} onClick={onCancel}>
          Cancel
        </Button>
        <span className="text-muted">You can leave this page and come back.</span>
      </div>
    </>
  );
}

export function ModelRun({ reportId, offer, draft }: ModelRunProps): ReactNode {
  const { job, isActive, error, start, cancel } = useModelJob(reportId);
  const [token, setToken] = useState("");

  function submit(event: FormEvent): void {
    event.preventDefault();
    start(triggerOptionsOf(draft), token.trim());
  }

  if (job?.result) {
    return (
      <div role="status" className="flex flex-wrap items-center gap-3">
        <ButtonLink look="primary" href={`/r/${job.result.id}`}>
          Open the full report
        </ButtonLink>
        <span>Finished: {job.result.evaluation.score.summary}.</span>
      </div>
    );
  }
  return (
    <>
      <Cost {...offer} />
      {isActive ? (
        <Running job={job} onCancel={cancel} />
      ) : (
        <form onSubmit={submit} className="flex flex-wrap items-end gap-3">
          {offer.access === "token" && (
            <TextField
              label="Operator's token"
              type="password"
              autoComplete="off"
              required
              className="w-64"
              value={token}
              onChange={(event) => setToken(event.target.value)}
            />
          )}
          <Button type="submit" look="primary">
            Run with the model
          </Button>
        </form>
      )}
      {job?.status === "cancelled" && <p role="status">Cancelled. No report was made.</p>}
      {error && <Notice tone="error">{error}</Notice>}
    </>
  );
}
