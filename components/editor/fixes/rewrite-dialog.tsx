import { useEffect, useRef, useState, type FormEvent, type ReactNode } from "react";
import type { DraftFile, Rewrite } from "@/lib/model/draft";
import type { RepairedFile } from "@/lib/model/repairs";
import { formatNumber } from "@/lib/model/words";
import { asApiError, requestJson } from "../../forms/submit";
import { Button } from "../../ui/button";
import { TextField } from "../../ui/fields";
import { InlineText } from "../../ui/inline-text";
import { Notice } from "../../ui/notice";
import { Dialog } from "../dialog";
import { ROOT_SKILL } from "../draft/draft";
import { DiffLines } from "./diff-lines";

/** The server's model, where the editor may use it. */
export interface EditorModel {
  name: string;
  needsToken: boolean;
}

export interface RewriteTarget {
  title: string;
  /** Names the fix to the server. */
  query: Record<string, string>;
}

interface RewriteDialogProps {
  model: EditorModel;
  files: DraftFile[];
  target: RewriteTarget;
  onApply: (changes: RepairedFile[], summary: string) => void;
  onClose: () => void;
}

function CheckedRewrite({ path, diff, clearsFix, grade }: Rewrite): ReactNode {
  const [before, after] = [grade.before, grade.after].map(formatNumber);
  return (
    <>
      <Notice tone="success" title="Checked again">
        It adds no finding, and {clearsFix ? "clears this one" : "makes this fix in part"}. The grade{" "}
        {before === after ? `stays at ${after}` : `goes from ${before} to ${after}`}. Only you can tell whether it is
        true, so read it first.
      </Notice>
      <p className="-mb-2 font-mono text-xs text-muted">{path}</p>
      <DiffLines diff={diff} />
    </>
  );
}

export function RewriteDialog({ model, files, target, onApply, onClose }: RewriteDialogProps): ReactNode {
  const [{ rewrite, isBusy, error }, setState] = useState<{ rewrite?: Rewrite; isBusy?: boolean; error?: string }>({});
  const [token, setToken] = useState("");
  const request = useRef<AbortController>(null);
  useEffect(() => () => request.current?.abort(), []);

  function ask(event: FormEvent): void {
    event.preventDefault();
    setState({ isBusy: true });
    const { signal } = (request.current = new AbortController());
    const url = `/api/drafts/rewrite?${new URLSearchParams(target.query)}`;
    requestJson<Rewrite>(url, { body: { files, skill: ROOT_SKILL }, token: token.trim(), signal }).then(
      (checked) => setState({ rewrite: checked }),
      (cause: unknown) => setState({ error: asApiError(cause).message }),
    );
  }

  return (
    <Dialog
      title="Rewrite with the model"
      onClose={onClose}
      actions={
        <>
          <Button
            type="submit"
            form="rewrite"
            look={rewrite ? "secondary" : "primary"}
            disabled={isBusy}
            data-first-focus
          >
            {rewrite || error ? "Ask again" : "Ask the model"}
          </Button>
          {rewrite && (
            <Button
              look="primary"
              onClick={() => onApply([{ path: rewrite.path, text: rewrite.text }], "Applied the rewrite.")}
            >
              Apply the rewrite
            </Button>
          )}
        </>
      }
    >
      <form id="rewrite" onSubmit={ask} className="grid grid-cols-1 gap-2">
        <p className="font-semibold">
          <InlineText text={target.title} />
        </p>
        <p className="text-muted">
          This sends the file to {model.name}, with secrets masked. Nothing changes until you apply the result.
        </p>
        {model.needsToken && (
          <TextField
            label="Operator's token"
            type="password"
            autoComplete="off"
            required
            value={token}
            onChange={(event) => setToken(event.target.value)}
          />
        )}
      </form>
      <div role="status" className="grid grid-cols-1 gap-4 empty:hidden">
        {isBusy && <p className="text-muted">Writing the edit and checking it…</p>}
        {rewrite && <CheckedRewrite {...rewrite} />}
      </div>
      {error && <Notice tone="error">{error}</Notice>}
    </Dialog>
  );
}
