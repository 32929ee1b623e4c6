"use client";

import { useEffect, useState, type ReactNode } from "react";
import type { ModelOffer, ModelRunChoices } from "@/lib/model/job";
import type { FitChoice } from "@/lib/model/options";
import { count, listOf } from "@/lib/model/words";
import { asApiError, requestJson } from "../forms/submit";
import { Card } from "../ui/card";
import { Fold } from "../ui/fold";
import { Notice } from "../ui/notice";
import { ModelRun } from "./model-run";
import { EMPTY_TRIGGER_DRAFT, problemWith, triggerOptionsOf, type TriggerDraft } from "./trigger-draft";
import { TriggerFields } from "./trigger-fields";
import { TriggerTrial } from "./trigger-trial";
import { keep, useKept } from "./use-kept";

interface ModelPanelProps {
  reportId: string;
  /** The environment and level that the page shows. */
  fit: FitChoice;
}

const TYPING_PAUSE_MS = 400;

/** Asks again whenever the user's own prompts or skills change, since they count in the estimate. */
function useOffer(reportId: string, draft: TriggerDraft): { offer?: ModelOffer; error?: string } {
  const [state, setState] = useState<{ offer?: ModelOffer; error?: string }>({});
  useEffect(() => {
    const request = new AbortController();
    const body = problemWith(draft) ? {} : triggerOptionsOf(draft);
    const hasOwn = Object.keys(body).length > 0;
    const ask = (): Promise<void> =>
      requestJson<ModelOffer>(`/api/reports/${reportId}/judge${hasOwn ? "/estimate" : ""}`, {
        body: hasOwn ? body : undefined,
        signal: request.signal,
      }).then(
        (offer) => setState({ offer }),
        (cause: unknown) => {
          if (!request.signal.aborted) setState(({ offer }) => ({ offer, error: asApiError(cause).message }));
        },
      );
    const timer = setTimeout(() => void ask(), hasOwn ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [reportId, draft]);
  return state;
}

/** The report's own prompts and skills, where the user has given none in their place. */
function StoredTests({ stored, choices }: Pick<ModelOffer, "stored"> & { choices: ModelRunChoices }): ReactNode {
  const prompts = choices.prompts ? [] : stored.prompts;
  const skills = choices.otherSkills ? [] : stored.otherSkills;
  const amounts = [
    ...(prompts.length > 0 ? [count(prompts.length, "prompt")] : []),
    ...(skills.length > 0 ? [count(skills.length, "other skill")] : []),
  ];
  if (amounts.length === 0) return null;
  return (
    <Fold summary={`The run will use the ${listOf(amounts)} stored with this report`}>
      <ul className="grid list-disc gap-1 pl-5">
        {prompts.map(({ text, type }, index) => (
          <li key={index}>
            {text} <span className="text-muted">({type === "negative" ? "should not load it" : "should load it"})</span>
          </li>
        ))}
        {skills.length > 0 && <li>Against {listOf(skills.map(({ name }) => name))}</li>}
      </ul>
    </Fold>
  );
}

function Offer({
  reportId,
  offer,
  choices,
}: {
  reportId: string;
  offer: ModelOffer;
  choices: ModelRunChoices | null;
}): ReactNode {
  if (offer.model === null) {
    return (
      <p>
        This server has no model. To switch one on, start it with <code>SKILLBENTO_MODEL</code> and{" "}
        <code>SKILLBENTO_MODEL_KEY</code>, or <code>SKILLBENTO_MODEL_URL</code> for a local one.
      </p>
    );
  }
  if (offer.access === "closed") {
    return (
      <p>
        This server is open to others, so it runs its model only once its operator sets{" "}
        <code>SKILLBENTO_OPERATOR_TOKEN</code>.
      </p>
    );
  }
  return (
    <>
      <ModelRun reportId={reportId} offer={offer} choices={choices} />
      {offer.stored && choices && !offer.obstacle && <StoredTests stored={offer.stored} choices={choices} />}
    </>
  );
}

export function ModelPanel({ reportId, fit: { environment, userLevel, policy } }: ModelPanelProps): ReactNode {
  const draftKey = `skillbento.own-tests.${reportId}`;
  const draft = useKept<TriggerDraft>(draftKey) ?? EMPTY_TRIGGER_DRAFT;
  const { offer, error } = useOffer(reportId, draft);
  const choices = problemWith(draft) ? null : { environment, userLevel, policy, ...triggerOptionsOf(draft) };
  const ownCount = (choices?.prompts?.length ?? 0) + (choices?.otherSkills?.length ?? 0);
  return (
    <Card title="Test it with a model" id="model" className="print:hidden">
      <div className="grid grid-cols-1 gap-3 text-sm">
        {offer && (
          <p className="max-w-prose text-muted">
            {offer.obstacle
              ? `${offer.obstacle} A model can still grade the writing and read the files for hidden intent, but it runs no tests.`
              : "A model scores both rubrics, reads the files for hidden intent, routes trigger prompts, and does tasks in a sandbox with and without the skill. The result is a new report out of 130, for the environment and level chosen on this page."}
          </p>
        )}
        {error && <Notice tone="warning">{error}</Notice>}
        {offer && <Offer reportId={reportId} offer={offer} choices={choices} />}
        {!offer && !error && <p className="text-muted">Asking the server for its model…</p>}
        {!offer?.obstacle && (
          <Fold
            summary="Add your own prompts and skills"
            aside={
              (ownCount > 0 || !choices) && (
                <span className="text-muted">{choices ? `${ownCount} added` : "Needs a change"}</span>
              )
            }
            className="border-t border-line pt-1"
          >
            <TriggerFields value={draft} onChange={(changed) => keep(draftKey, changed)} />
            <TriggerTrial reportId={reportId} draft={draft} />
          </Fold>
        )}
      </div>
    </Card>
  );
}
