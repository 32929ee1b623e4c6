"use client";

import { useEffect, useState, type ReactNode } from "react";
import type { ModelOffer } from "@/lib/model/job";
import { asApiError, requestJson } from "../forms/submit";
import { Card } from "../ui/card";
import { Fold } from "../ui/fold";
import { Notice } from "../ui/notice";
import { ModelRun } from "./model-run";
import { EMPTY_TRIGGER_DRAFT, type TriggerDraft } from "./trigger-draft";
import { TriggerFields } from "./trigger-fields";
import { TriggerTrial } from "./trigger-trial";

function Offer({ reportId, draft }: { reportId: string; draft: TriggerDraft }): ReactNode {
  const [{ offer, error }, setState] = useState<{ offer?: ModelOffer; error?: string }>({});
  useEffect(() => {
    requestJson<ModelOffer>(`/api/reports/${reportId}/judge`).then(
      (answer) => setState({ offer: answer }),
      (cause: unknown) => setState({ error: asApiError(cause).message }),
    );
  }, [reportId]);

  if (error) return <Notice tone="warning">{error}</Notice>;
  if (!offer) return <p className="text-muted">Asking the server for its model…</p>;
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
  return <ModelRun reportId={reportId} offer={offer} draft={draft} />;
}

export function ModelPanel({ reportId }: { reportId: string }): ReactNode {
  const [draft, setDraft] = useState(EMPTY_TRIGGER_DRAFT);
  return (
    <Card title="Test it with a model" id="model" className="print:hidden">
      <div className="grid grid-cols-1 gap-3 text-sm">
        <p className="max-w-prose text-muted">
          A model scores both rubrics, reads the files for hidden intent, routes trigger prompts, and does tasks in a
          sandbox with and without the skill. The result is a new report out of 130.
        </p>
        <Offer reportId={reportId} draft={draft} />
        <Fold summary="Add your own prompts and skills" className="border-t border-line pt-1">
          <TriggerFields value={draft} onChange={setDraft} />
          <TriggerTrial reportId={reportId} draft={draft} />
        </Fold>
      </div>
    </Card>
  );
}
