"use client";

import { Share2 } from "lucide-react";
import { memo, type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { KNOWLEDGE } from "@/lib/bento/knowledge";
import { lineNotes } from "@/lib/bento/line-notes";
import type { BentoReport } from "@/lib/bento/schema";
import type { Location } from "@/lib/model/finding";
import { DEFAULT_CHECK_OPTIONS } from "../home/check-options";
import { CheckStatus } from "../home/check-status";
import { useCheck } from "../home/use-check";
import { BlockGrid } from "../report/block-grid";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Tag } from "../ui/tag";
import { FileBar } from "./file-bar";
import { LiveScore } from "./live-score";
import { TextPane } from "./text-pane";
import { type DraftFile, useLiveReport } from "./use-live-report";

/** These speak to someone who installs a skill, or need a stored report. */
const NOT_FOR_AUTHORS = new Set(["header", "benchmark", "not-checked"]);
const LINE_LINK = /^#L(\d+):(.+)$/;

function linkToLine({ file, line }: Location): string {
  return `#L${line}:${encodeURIComponent(file)}`;
}

// Drawn again for each result, not for each keystroke.
const Findings = memo(function Findings({ bento }: { bento: BentoReport }): ReactNode {
  return <BlockGrid blocks={bento.blocks.filter(({ id }) => !NOT_FOR_AUTHORS.has(id))} linkTo={linkToLine} />;
});

/** The draft lives in this page alone, so leaving would lose it. */
function useLeaveWarning(active: boolean): void {
  useEffect(() => {
    if (!active) return;
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, [active]);
}

export function Editor({ main, companions }: { main: DraftFile; companions: DraftFile[] }): ReactNode {
  const [initial] = useState([main, ...companions]);
  const [files, setFiles] = useState(initial);
  const [openPath, setOpenPath] = useState(main.path);
  const field = useRef<HTMLTextAreaElement>(null);
  const live = useLiveReport(files);
  const check = useCheck();
  const sharing = check.state.phase === "running";
  useLeaveWarning(files !== initial && !sharing);

  const current = files.find(({ path }) => path === openPath) ?? files[0] ?? main;
  const evaluation = live.result?.evaluation;

  function jumpToLine(event: MouseEvent): void {
    const [, line, path = ""] =
      LINE_LINK.exec((event.target as Element).closest("a")?.getAttribute("href") ?? "") ?? [];
    const file = files.find((candidate) => candidate.path === decodeURIComponent(path));
    if (!line || !file) return;
    event.preventDefault();
    flushSync(() => setOpenPath(file.path));
    const lines = file.text.split("\n").slice(0, Number(line));
    const end = lines.join("\n").length;
    field.current?.focus({ preventScroll: true });
    field.current?.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    document.getElementById(`L${line}`)?.scrollIntoView({ block: "center" });
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="grid grid-cols-1 gap-3 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <Card className="grid grid-cols-1 content-start gap-3 p-3! sm:p-4!">
          <FileBar files={files} current={current} onOpen={setOpenPath} onFiles={setFiles} />
          <TextPane
            ref={field}
            file={current}
            marks={evaluation?.content.sections.filter(({ file }) => file === current.path) ?? []}
            notes={evaluation ? lineNotes(evaluation).filter(({ file }) => file === current.path) : []}
            onChange={(text) => setFiles(files.map((file) => (file === current ? { ...file, text } : file)))}
          />
          <div className="flex flex-wrap items-center justify-between gap-3">
            <p className="flex flex-wrap items-center gap-1.5 text-xs text-muted">
              In the margin:
              {Object.values(KNOWLEDGE).map(({ label, tone }) => (
                <Tag key={label} tone={tone}>
                  {label}
                </Tag>
              ))}
            </p>
            <Button look="primary" disabled={sharing} onClick={() => check.start({ files }, DEFAULT_CHECK_OPTIONS)}>
              <Share2 size={16} />
              Share as an unlisted report
            </Button>
          </div>
          <CheckStatus check={check} options={DEFAULT_CHECK_OPTIONS} />
        </Card>
        <LiveScore report={live} />
      </div>
      {/* Clicks and Enter on the links inside bubble up to here. */}
      <div onClick={jumpToLine} className="min-h-dvh">
        {live.result && <Findings bento={live.result.bento} />}
      </div>
    </div>
  );
}
