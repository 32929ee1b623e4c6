import type { ReactNode } from "react";
import type { Tone } from "@/lib/bento/panels";
import { count, revealInvisible } from "@/lib/model/words";
import type { DiffLine, FileChange, FilePatch } from "@/lib/model/version-diff";
import type { LinkTo } from "../blocks/citations";
import { Card } from "../ui/card";
import { Fold } from "../ui/fold";
import { Tag } from "../ui/tag";

const FILES_LISTED = 200;
const FILES_OPEN = 3;
const CHANGE_TONES: Record<FileChange["change"], Tone> = {
  added: "success",
  changed: "highlight",
  renamed: "neutral",
  removed: "error",
};
const LINE_STYLES: Record<DiffLine["kind"], { mark: string; className: string }> = {
  same: { mark: " ", className: "text-muted" },
  added: { mark: "+", className: "bg-good-soft text-good" },
  removed: { mark: "−", className: "bg-bad-soft text-bad" },
};

function Hunk({ lines }: { lines: DiffLine[] }): ReactNode {
  return (
    <div className="py-2">
      {lines.map(({ kind, line, text }, index) => (
        <div
          key={index}
          className={`grid grid-cols-[2.25rem_1rem_minmax(0,1fr)] gap-x-1.5 pr-3 ${LINE_STYLES[kind].className}`}
        >
          <span className="text-right select-none">{line}</span>
          <span className="text-center select-none">{LINE_STYLES[kind].mark}</span>
          <span className="whitespace-pre-wrap">{revealInvisible(text)}</span>
        </div>
      ))}
    </div>
  );
}

function noteOn({ hunks, omittedLines }: FilePatch): string {
  if (hunks === null) return "Too much has changed to show line by line.";
  if (hunks.length === 0) return "Only line endings, the encoding or a masked secret changed.";
  return omittedLines > 0 ? `${count(omittedLines, "more line")} not shown.` : "";
}

function Patch({ patch, linkTo }: { patch: FilePatch; linkTo: LinkTo }): ReactNode {
  return (
    <>
      <div className="divide-y divide-line overflow-hidden rounded-2xl bg-sunken font-mono text-xs leading-5 empty:hidden">
        {patch.hunks?.map((lines, index) => (
          <Hunk key={index} lines={lines} />
        ))}
      </div>
      <p className="text-muted">
        {noteOn(patch)}{" "}
        <a href={linkTo({ file: patch.path, line: 1 })} className="link print:hidden">
          Open the whole file
        </a>
      </p>
    </>
  );
}

interface FileChangesProps {
  files: FileChange[];
  patches: FilePatch[];
  linkTo: LinkTo;
}

export function FileChanges({ files, patches, linkTo }: FileChangesProps): ReactNode {
  return (
    <Card id="files" title={`${count(files.length, "file")} changed`}>
      <ul className="divide-y divide-line text-sm">
        {files.slice(0, FILES_LISTED).map(({ path, from, change, isText }, index) => {
          const patch = patches.find((candidate) => candidate.path === path);
          const name = (
            <span className="font-mono text-[0.8125rem]">{revealInvisible(from ? `${from} → ${path}` : path)}</span>
          );
          const tag = (
            <span className="shrink-0">
              <Tag tone={CHANGE_TONES[change]}>{isText ? change : `${change}, binary`}</Tag>
            </span>
          );
          return (
            <li key={index}>
              {patch ? (
                <Fold summary={name} aside={tag} open={patches.indexOf(patch) < FILES_OPEN}>
                  <Patch patch={patch} linkTo={linkTo} />
                </Fold>
              ) : (
                <p className="flex items-center justify-between gap-2 py-2 pl-5 font-medium">
                  {name}
                  {tag}
                </p>
              )}
            </li>
          );
        })}
      </ul>
      {files.length > FILES_LISTED && (
        <p className="mt-2 text-sm text-muted">{count(files.length - FILES_LISTED, "more file")} not listed.</p>
      )}
    </Card>
  );
}
