"use client";

import { FolderDown, FolderOpen, Share2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { DEFAULT_CHECK_OPTIONS } from "../home/check-options";
import { CheckStatus } from "../home/check-status";
import { useCheck } from "../home/use-check";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { PageHeader } from "../ui/page-header";
import { download, zipOf } from "./draft/download";
import { ROOT_SKILL, type Draft } from "./draft/draft";
import { OpenDialog } from "./draft/open-dialog";
import { useDraft } from "./draft/use-draft";
import type { EditorModel } from "./fixes/rewrite-dialog";
import { Workbench } from "./workbench";

interface EditorProps {
  /** The files of the report that the address names, and what a report does not keep of them. */
  report: { draft: Draft; caveat: string } | null;
  model: EditorModel | null;
}

export function Editor({ report, model }: EditorProps): ReactNode {
  const { draft, isUnsaved, update, open } = useDraft(report?.draft ?? null);
  const [isOpening, setIsOpening] = useState(false);
  const check = useCheck();

  const actions = (
    <>
      <Button disabled={!draft} onClick={() => setIsOpening(true)}>
        <FolderOpen size={16} className="max-sm:hidden" />
        Open
      </Button>
      <Button
        disabled={!draft}
        onClick={() =>
          draft && void zipOf(draft.name, draft.files).then(({ fileName, bytes }) => download(fileName, bytes))
        }
      >
        <FolderDown size={16} className="max-sm:hidden" />
        Download zip
      </Button>
      <Button
        look="primary"
        aria-label="Share as an unlisted report"
        disabled={!draft || check.state.phase === "running"}
        onClick={() => draft && check.start({ files: draft.files }, DEFAULT_CHECK_OPTIONS, ROOT_SKILL)}
      >
        <Share2 size={16} />
        <span>
          Share<span className="max-sm:hidden"> as an unlisted report</span>
        </span>
      </Button>
    </>
  );

  return (
    <>
      <PageHeader title="Write, and watch the score" actions={actions}>
        Drafts stay in this browser until you share one.
      </PageHeader>
      <div className="grid grid-cols-1 gap-3">
        <noscript>
          <Notice tone="warning">The editor needs JavaScript.</Notice>
        </noscript>
        <CheckStatus check={check} options={DEFAULT_CHECK_OPTIONS} />
        {isUnsaved && (
          <Notice tone="error">
            This browser does not keep the draft: its storage is off or full. Download the zip before you leave.
          </Notice>
        )}
        {report && report.draft.id === draft?.id && <Notice>{report.caveat}</Notice>}
        {draft ? (
          <Workbench key={draft.id} draft={draft} model={model} onChange={update} />
        ) : (
          <div className="min-h-dvh" />
        )}
      </div>
      {draft && isOpening && (
        <OpenDialog
          currentId={draft.id}
          onClose={() => setIsOpening(false)}
          onOpen={(other) => {
            open(other);
            setIsOpening(false);
          }}
        />
      )}
    </>
  );
}
