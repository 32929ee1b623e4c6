"use client";

import { FileJson, Link2 } from "lucide-react";
import { type DragEvent, type ReactNode, useState } from "react";
import type { ReadBento } from "@/lib/bento/schema";
import { messageOf } from "@/lib/model/errors";
import type { Receipt } from "@/lib/model/report";
import { pageOf, remember } from "../forms/recent";
import { asApiError, requestJson } from "../forms/submit";
import { useEarlyInput } from "../forms/use-early-input";
import { Button, buttonClass } from "../ui/button";
import { TextArea } from "../ui/fields";
import { Notice } from "../ui/notice";
import { ImportedReport } from "./imported-report";
import { SAMPLE_JSON } from "./sample";

/** Many times the largest report that Skillbento writes. A larger text would stall the page. */
const MAX_MEGABYTES = 5;

/** The reader brings zod with it, so it is fetched only once there is something to read. */
async function loadReader(): Promise<(text: string) => ReadBento> {
  // Zod compiles its parsers with `eval` unless told not to, which the content security policy forbids.
  (await import("zod")).config({ jitless: true });
  return (await import("./read-text")).readBentoText;
}

export function Viewer(): ReactNode {
  const [text, setText] = useState("");
  const [shownText, setShownText] = useState("");
  const [report, setReport] = useState<ReadBento | null>(null);
  const [problem, setProblem] = useState("");
  const [isOver, setIsOver] = useState(false);
  const [isSharing, setIsSharing] = useState(false);

  const field = useEarlyInput<HTMLTextAreaElement>(setText);

  function settle(read: ReadBento | null, message = ""): void {
    setReport(read);
    setProblem(message);
  }

  async function show(json: string): Promise<ReadBento | null> {
    setText(json);
    setShownText(json);
    try {
      const read = (await loadReader())(json);
      settle(read);
      return read;
    } catch (error) {
      settle(null, messageOf(error));
      return null;
    }
  }

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MAX_MEGABYTES * 2 ** 20) {
      return settle(null, `${file.name} is over ${MAX_MEGABYTES} MB, which is too large for a Bento report.`);
    }
    await file.text().then(show, () => settle(null, `${file.name} could not be read. Choose one JSON file.`));
  }

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") void open(event.dataTransfer.files[0]);
  }

  /** Reads the field again, since it may have been edited after the report was drawn. */
  async function share(): Promise<void> {
    const bento = await show(text);
    if (!bento) return;
    setIsSharing(true);
    try {
      const { id, deleteToken } = await requestJson<Receipt>("/api/imports", { body: { bento } });
      remember({ kind: "import", id, deleteToken, name: bento.meta.skillName });
      window.location.assign(pageOf({ kind: "import", id }));
    } catch (error) {
      setProblem(asApiError(error).message);
    }
    setIsSharing(false);
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void show(text);
        }}
        onDragOver={onDrag}
        onDragLeave={onDrag}
        onDrop={onDrag}
        className={`grid grid-cols-1 gap-4 rounded-tile border p-5 transition sm:p-6 print:hidden ${isOver ? "border-accent bg-accent-soft" : "border-line bg-surface"}`}
      >
        <TextArea
          ref={field}
          label="Bento JSON"
          rows={report ? 4 : 11}
          value={text}
          placeholder="Paste it here, or drop a .json file"
          onChange={({ target, nativeEvent }) => {
            const isPasted = (nativeEvent as InputEvent).inputType === "insertFromPaste";
            if (isPasted) void show(target.value);
            else setText(target.value);
          }}
        />
        {problem && <Notice tone="error">{problem}</Notice>}
        {report && text !== shownText && (
          <Notice>
            You have edited the JSON since it was drawn. Show the report again to see what you would share.
          </Notice>
        )}
        <noscript>
          <Notice>The viewer reads the JSON in your browser, so it needs JavaScript. Shared imports do not.</Notice>
        </noscript>
        <div className="flex flex-wrap gap-2">
          <Button type="submit" look="primary">
            Show report
          </Button>
          <label className={buttonClass({ className: "cursor-pointer has-focus-visible:outline-2" })}>
            <FileJson size={16} />
            Choose a file
            <input
              type="file"
              accept=".json,application/json"
              className="sr-only"
              onChange={({ target }) => void open(target.files?.[0]).then(() => (target.value = ""))}
            />
          </label>
          {report ? (
            <Button onClick={() => void share()} disabled={isSharing} className="sm:ml-auto">
              <Link2 size={16} />
              Share as a link
            </Button>
          ) : (
            <Button look="quiet" onClick={() => void show(SAMPLE_JSON)}>
              Try a sample
            </Button>
          )}
        </div>
      </form>
      <p role="status" className="sr-only">
        {report && `Showing the report on ${report.meta.skillName}`}
      </p>
      {report && <ImportedReport report={report} />}
    </div>
  );
}
