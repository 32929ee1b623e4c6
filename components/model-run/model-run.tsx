import { useState, type FormEvent, type ReactNode } from "react";
import type { ModelOffer, ModelRunChoices } from "@/lib/model/job";
import { formatNumber } from "@/lib/model/words";
import { ProgressSteps } from "../forms/progress-steps";
import { Button, ButtonLink } from "../ui/button";
import { TextField } from "../ui/fields";
import { Notice } from "../ui/notice";
import { useModelJob, type FinishedRun, type ModelJob } from "./use-model-job";

interface ModelRunProps {
  reportId: string;
  offer: ModelOffer;
  /** Null while the user's own prompts or skills cannot be sent as they are. */
  choices: ModelRunChoices | null;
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

function Finished({ id, summary, gaps }: FinishedRun): ReactNode {
  return (
    <>
      <div role="status" className="flex flex-wrap items-center gap-3">
        <ButtonLink look="primary" href={`/r/${id}?view=improve`}>
          Open the full report
        </ButtonLink>
        <span>
          {gaps.length > 0 ? "Finished in part" : "Finished"}: {summary}.
        </span>
      </div>
      {gaps.length > 0 && <Notice tone="warning">{gaps.join(" ")}</Notice>}
    </>
  );
}

export function ModelRun({ reportId, offer, choices }: ModelRunProps): ReactNode {
  const { job, finished, isActive, error, start, cancel } = useModelJob(reportId);
  const [token, setToken] = useState("");

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (choices) start(choices, token.trim());
  }

  return (
    <>
      {finished && !isActive && <Finished {...finished} />}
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
          <Button type="submit" look={finished ? "secondary" : "primary"} disabled={!choices}>
            {finished ? "Run it again" : "Run with the model"}
          </Button>
        </form>
      )}
      {job?.status === "cancelled" && <p role="status">Cancelled. No report was made.</p>}
      {error && <Notice tone="error">{error}</Notice>}
    </>
  );
}
