import { Download, Upload, X } from "lucide-react";
import { useState, type ChangeEvent, type FormEvent, type ReactNode } from "react";
import type { DraftFile } from "@/lib/model/draft";
import { messageOf } from "@/lib/model/errors";
import { formatRequestSet, parseRequestSet, REQUEST_SET_PATH, type RequestSet } from "@/lib/model/request-set";
import type { TriggerCase, Triggers } from "@/lib/model/triggers";
import { Button, buttonClass } from "../ui/button";
import { Card } from "../ui/card";
import { TextField } from "../ui/fields";
import { Notice } from "../ui/notice";
import { Tag } from "../ui/tag";
import { ToneIcon } from "../ui/tone-icon";
import { download } from "./draft/download";
import { withText } from "./draft/draft";
import { linkToLine } from "./line-links";

interface RequestSetCardProps {
  files: DraftFile[];
  triggers: Triggers | undefined;
  onFiles: (files: DraftFile[]) => void;
}

interface SideProps {
  shouldLoad: boolean;
  requests: RequestSet;
  cases: TriggerCase[];
  /** Absent where the set can only be read. */
  onChange?: (requests: RequestSet) => void;
}

function read(text: string, path: string): { requests: RequestSet; problem?: string } {
  try {
    return { requests: parseRequestSet(text, path) };
  } catch (error) {
    return { requests: [], problem: `${path} cannot be read. ${messageOf(error)}` };
  }
}

/** A request that is given again takes the place of its earlier self. */
function merged(requests: RequestSet, added: RequestSet): RequestSet {
  return [...new Map([...requests, ...added].map((request) => [request.text, request])).values()];
}

function Outcome({ routed, shouldLoad }: { routed: TriggerCase | undefined; shouldLoad: boolean }): ReactNode {
  if (!routed || routed.passed === null) return null;
  return (
    <Tag tone={routed.passed ? "success" : "error"}>
      <ToneIcon tone={routed.passed ? "success" : "error"} />
      {routed.passed === shouldLoad ? "Loads" : "Does not load"}
    </Tag>
  );
}

function Side({ shouldLoad, requests, cases, onChange }: SideProps): ReactNode {
  function add(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget).get("request")).trim();
    if (text) onChange?.(merged(requests, [{ text, type: shouldLoad ? "indirect" : "negative" }]));
    event.currentTarget.reset();
  }
  // A long request comes back shortened.
  const caseOf = (text: string): TriggerCase | undefined =>
    cases.find(({ prompt }) => prompt === text || (prompt.endsWith("…") && text.startsWith(prompt.slice(0, -1))));
  return (
    <div className="grid grid-cols-1 content-start gap-1">
      {onChange ? (
        <form onSubmit={add} className="flex items-end gap-2">
          <TextField
            label={shouldLoad ? "A request that should load it" : "A request that should not"}
            name="request"
            autoComplete="off"
            className="flex-1"
          />
          <Button type="submit">Add</Button>
        </form>
      ) : (
        <h3 className="font-medium text-muted">{shouldLoad ? "Should load it" : "Should not load it"}</h3>
      )}
      <ul className="divide-y divide-line">
        {requests
          .filter(({ type }) => (type !== "negative") === shouldLoad)
          .map((request, index) => (
            <li key={index} className="flex min-h-11 items-center gap-2 py-1.5 pl-1">
              <span className="min-w-0 flex-1">{request.text}</span>
              <span className="shrink-0">
                <Outcome routed={caseOf(request.text)} shouldLoad={shouldLoad} />
              </span>
              {onChange && (
                <Button
                  look="quiet"
                  size="small"
                  aria-label={`Remove “${request.text}”`}
                  onClick={() => onChange(requests.filter((each) => each !== request))}
                >
                  <X size={15} />
                </Button>
              )}
            </li>
          ))}
      </ul>
    </div>
  );
}

/** False where writing the set back would lose something, such as the author's notes on each request. */
function isPlainSet(text: string, requests: RequestSet): boolean {
  return text.replace(/\s/g, "") === formatRequestSet(requests).replace(/\s/g, "");
}

/** The set is one of the skill's files, so it is kept, shared and downloaded with the rest. */
export function RequestSetCard({ files, triggers, onFiles }: RequestSetCardProps): ReactNode {
  const [importProblem, setImportProblem] = useState<string>();
  const file =
    files.find(({ path }) => path === triggers?.requestSet) ?? files.find(({ path }) => path === REQUEST_SET_PATH);
  const [path, text] = [file?.path ?? REQUEST_SET_PATH, file?.text?.trim() || "[]"];
  const { requests, problem } = read(text, path);
  const isEditable = !problem && isPlainSet(text, requests);

  function write(changed: RequestSet): void {
    setImportProblem(undefined);
    onFiles(
      changed.length > 0 ? withText(files, path, formatRequestSet(changed)) : files.filter((each) => each !== file),
    );
  }

  async function importFile({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const picked = target.files?.[0];
    if (!picked) return;
    const imported = read(await picked.text(), picked.name);
    if (imported.problem) setImportProblem(imported.problem);
    else write(merged(requests, imported.requests));
    target.value = "";
  }

  return (
    <Card id="requests" className="grid grid-cols-1 gap-4 text-sm">
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div className="max-w-2xl">
          <h2 className="font-display text-xl font-bold tracking-tight">Trigger requests</h2>
          <p className="mt-1 text-muted">
            Write what users would type, and see whether the description catches it. Requests are matched by their
            words, with no model, and kept in the skill as <code>{path}</code>.
          </p>
        </div>
        <div className="flex gap-2">
          {isEditable && (
            <label className={buttonClass({ size: "small", className: "cursor-pointer has-focus-visible:outline-2" })}>
              <Upload size={15} />
              Import
              <input type="file" className="sr-only" onChange={(event) => void importFile(event)} />
            </label>
          )}
          <Button
            size="small"
            disabled={requests.length === 0}
            onClick={() => download("trigger-evals.json", formatRequestSet(requests))}
          >
            <Download size={15} />
            Export
          </Button>
        </div>
      </div>
      {(problem ?? importProblem) && <Notice tone="error">{problem ?? importProblem}</Notice>}
      {!problem && (
        <div className="grid grid-cols-1 gap-x-8 gap-y-4 md:grid-cols-2">
          {[true, false].map((shouldLoad) => (
            <Side
              key={String(shouldLoad)}
              shouldLoad={shouldLoad}
              requests={requests}
              cases={triggers?.cases ?? []}
              onChange={isEditable ? write : undefined}
            />
          ))}
        </div>
      )}
      {!isEditable && (
        <p className="text-muted">
          To keep the file as you wrote it,{" "}
          <a href={linkToLine({ file: path, line: 1 })} className="link">
            edit this set as text
          </a>
          .
        </p>
      )}
      {requests.length > 0 && triggers?.status === "not-run" && <p className="text-muted">{triggers.reason}</p>}
    </Card>
  );
}
