import type { ReactNode } from "react";
import type { LineNote } from "@/lib/bento/line-notes";
import { count, revealInvisible } from "@/lib/model/words";
import type { ReportAddress } from "../report/report-links";
import { Tag } from "../ui/tag";
import { fileLink } from "./source-link";

interface FileListProps {
  report: ReportAddress;
  paths: string[];
  current: string;
  notes: LineNote[];
}

function byFolder(paths: string[]): [folder: string, paths: string[]][] {
  const folders = new Map<string, string[]>();
  for (const path of paths) {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    const siblings = folders.get(folder);
    if (siblings) siblings.push(path);
    else folders.set(folder, [path]);
  }
  return [...folders];
}

function FindingCount({ notes }: { notes: LineNote[] }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <span className="shrink-0">
      <Tag tone={notes.some(({ tone }) => tone === "error") ? "error" : "warning"}>
        {notes.length}
        <span className="sr-only"> findings</span>
      </Tag>
    </span>
  );
}

export function FileList({ report, paths, current, notes }: FileListProps): ReactNode {
  return (
    <nav
      aria-label="Files"
      className="self-start rounded-tile border border-line bg-surface p-2 lg:sticky lg:top-3 print:hidden"
    >
      <p className="px-3 py-2 text-xs font-medium text-muted">{count(paths.length, "file")}</p>
      <div className="relative max-h-44 overflow-y-auto font-mono text-xs lg:max-h-[80dvh]">
        {byFolder(paths).map(([folder, files]) => (
          <div key={folder}>
            {folder && <p className="px-3 pt-3 pb-1 text-muted">{revealInvisible(folder)}</p>}
            <ul className={folder ? "ml-3 border-l border-line pl-1" : undefined}>
              {files.map((path) => (
                <li key={path}>
                  <a
                    href={fileLink(report, path)}
                    aria-current={path === current ? "page" : undefined}
                    className="flex items-center justify-between gap-2 rounded-xl px-3 py-2 -outline-offset-2 hover:bg-sunken aria-[current]:bg-accent-soft aria-[current]:text-accent"
                  >
                    <span className="min-w-0">{revealInvisible(path.slice(folder.length))}</span>
                    <FindingCount notes={notes.filter(({ file }) => file === path)} />
                  </a>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </nav>
  );
}
