import type { ReactNode } from "react";
import type { LineNote } from "@/lib/bento/line-notes";
import { count, revealInvisible } from "@/lib/bento/words";
import { Tag } from "../ui/tag";
import { fileLink } from "./source-link";

interface FileListProps {
  reportId: string;
  paths: string[];
  current: string;
  notes: LineNote[];
}

export function FileList({ reportId, paths, current, notes }: FileListProps): ReactNode {
  return (
    <nav
      aria-label="Files"
      className="self-start rounded-tile border border-line bg-surface p-2 lg:sticky lg:top-3 print:hidden"
    >
      <p className="px-3 py-2 text-xs font-medium text-muted">{count(paths.length, "file")}</p>
      <ul className="relative max-h-44 overflow-y-auto lg:max-h-[80dvh]">
        {paths.map((path) => {
          const found = notes.filter(({ file }) => file === path);
          return (
            <li key={path}>
              <a
                href={fileLink(reportId, path)}
                aria-current={path === current ? "page" : undefined}
                className="flex items-center justify-between gap-2 rounded-xl px-3 py-2 font-mono text-xs -outline-offset-2 hover:bg-sunken aria-[current]:bg-accent-soft aria-[current]:text-accent"
              >
                <span className="min-w-0">{revealInvisible(path)}</span>
                {found.length > 0 && (
                  <span className="shrink-0">
                    <Tag tone={found.some(({ tone }) => tone === "error") ? "error" : "warning"}>
                      {found.length}
                      <span className="sr-only"> findings</span>
                    </Tag>
                  </span>
                )}
              </a>
            </li>
          );
        })}
      </ul>
    </nav>
  );
}
