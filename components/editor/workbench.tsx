import { memo, useMemo, useState, type MouseEvent, type ReactNode } from "react";
import { KNOWLEDGE } from "@/lib/bento/knowledge";
import type { BentoReport } from "@/lib/bento/schema";
import type { DraftFile } from "@/lib/model/draft";
import { listOf } from "@/lib/model/words";
import { BlockGrid } from "../report/block-grid";
import { Notice } from "../ui/notice";
import { TONE_FILL } from "../ui/tone";
import { CodePane } from "./code/code-pane";
import { firstAfter, otherMainFiles, withText, type Draft } from "./draft/draft";
import { FileBar } from "./file-bar";
import { FixList } from "./fixes/fix-list";
import type { EditorModel } from "./fixes/rewrite-dialog";
import { useFixes } from "./fixes/use-fixes";
import { lineLinkedFrom, linkToLine } from "./line-links";
import { LiveScore, ScoreStrip } from "./live-score";
import { RequestSetCard } from "./request-set";
import { useLiveReport, type LiveReport } from "./use-live-report";

interface WorkbenchProps {
  draft: Draft;
  model: EditorModel | null;
  onChange: (changes: Partial<Draft>) => void;
}

/** The editor says these in its own way, or they need a stored report. */
const SHOWN_ELSEWHERE = new Set([
  "header",
  "verdict",
  "basic-checks",
  "evaluation-halted",
  "portability",
  "integrity",
  "fixes",
  "repair",
  "benchmark",
  "not-checked",
  "functional-testing",
]);

// Drawn again for each result, not for each keystroke.
const Tiles = memo(function Tiles({ bento }: { bento: BentoReport }): ReactNode {
  return (
    <BlockGrid blocks={bento.blocks.filter(({ id }) => !SHOWN_ELSEWHERE.has(id))} view="improve" linkTo={linkToLine} />
  );
});

function Legend(): ReactNode {
  return (
    <p className="flex flex-wrap items-center gap-x-4 gap-y-1 border-t border-line px-4 py-2.5 text-xs text-muted">
      {Object.values(KNOWLEDGE).map(({ label, meaning, tone }) => (
        <span key={label} className="pl-2" style={{ boxShadow: `inset 3px 0 ${TONE_FILL[tone]}` }}>
          {label}
          <span className="max-sm:hidden">: {meaning}</span>
        </span>
      ))}
    </p>
  );
}

function Cautions({ problem, files }: Pick<LiveReport, "problem"> & { files: DraftFile[] }): ReactNode {
  const nested = otherMainFiles(files);
  return (
    <>
      {problem && (
        <Notice tone={problem.willRetry ? "warning" : "error"}>
          {problem.willRetry
            ? "The server is not answering. Keep writing: the check is tried again by itself."
            : problem.message}
        </Notice>
      )}
      {nested.length > 0 && (
        <Notice>
          The score is for {files[0]?.path}. Installers and agents may take {listOf(nested)} for another skill.
        </Notice>
      )}
    </>
  );
}

/** One draft: its text, what the checks say of it, and the ways to act on that. */
export function Workbench({ draft, model, onChange }: WorkbenchProps): ReactNode {
  const { files } = draft;
  const [target, setTarget] = useState<{ file?: string; line?: number }>({});
  const onFiles = (changed: DraftFile[]): void => onChange({ files: changed });
  const live = useLiveReport(draft, ({ evaluation: { skill, grade } }) => {
    const [name, first] = [skill.name || draft.name, firstAfter(draft, grade.total)];
    if (name !== draft.name || first !== draft.first) onChange({ name, first });
  });
  const { result, isStale } = live;
  const fixes = useFixes({ files, result, model, onFiles });

  const current = files.find(({ path }) => path === target.file) ?? files[0] ?? { path: "SKILL.md", text: "" };
  const { path } = current;
  const marks = useMemo(() => {
    if (!result || isStale) return null;
    const isHere = ({ file }: { file: string }): boolean => file === path;
    return { sections: result.evaluation.content.sections.filter(isHere), notes: result.notes.filter(isHere) };
  }, [result, isStale, path]);

  function followLink(event: MouseEvent): void {
    const place = lineLinkedFrom(event.target as Element);
    if (!place) return;
    event.preventDefault();
    if (files.some((file) => file.path === place.file)) setTarget(place);
  }

  return (
    // Clicks and Enter on the links inside bubble up to here.
    <div onClick={followLink} className="grid grid-cols-1 gap-3">
      <ScoreStrip report={live} />
      <div className="grid grid-cols-1 gap-3 lg:h-[max(36rem,100dvh-14rem)] lg:grid-cols-[minmax(0,1fr)_25rem] lg:grid-rows-[auto_minmax(0,1fr)]">
        <section
          aria-label="Text"
          className="flex h-[70dvh] flex-col overflow-hidden rounded-tile border border-line bg-surface has-[.cm-focused]:border-accent lg:row-span-2 lg:h-auto"
        >
          <FileBar
            files={files}
            current={current}
            notes={result?.notes ?? []}
            onOpen={(file) => setTarget({ file })}
            onFiles={onFiles}
          />
          <div className="min-h-0 flex-1">
            {current.text === undefined ? (
              <p className="p-5 text-sm text-muted">
                This file is not UTF-8 text, so it cannot be edited here. It is checked and downloaded as it is.
              </p>
            ) : (
              <CodePane
                path={path}
                text={current.text}
                marks={marks}
                target={target}
                quickFixesFor={fixes.quickFixesFor}
                onChange={(text) => onFiles(withText(files, path, text))}
              />
            )}
          </div>
          <div aria-live="polite" className="grid grid-cols-1 gap-2 px-2 has-[div]:py-2">
            {fixes.receipt}
            <Cautions problem={live.problem} files={files} />
          </div>
          <Legend />
        </section>
        <LiveScore report={live} firstGrade={draft.first?.grade} />
        {result && (
          <FixList
            result={result}
            isStale={isStale}
            quickFixesFor={fixes.quickFixesFor}
            onRepairAll={fixes.repairAll}
          />
        )}
      </div>
      <RequestSetCard files={files} triggers={result?.evaluation.triggers} onFiles={onFiles} />
      <div className="min-h-dvh">{result && <Tiles bento={result.bento} />}</div>
      {fixes.dialog}
    </div>
  );
}
