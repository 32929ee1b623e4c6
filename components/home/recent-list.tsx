"use client";

import { type ReactNode, useState } from "react";
import { capitalise, formatDate } from "@/lib/model/words";
import { pageOf, useRecent } from "../forms/recent";
import { AnswerBadge } from "../ui/answer-badge";
import { Button } from "../ui/button";
import { Tag } from "../ui/tag";

const LISTED_AT_FIRST = 6;

export function RecentList(): ReactNode {
  const entries = useRecent();
  const [showsAll, setShowsAll] = useState(false);
  if (entries.length === 0) return null;
  return (
    <section aria-labelledby="recent" className="mt-12">
      <div className="mb-4 flex flex-wrap items-baseline justify-between gap-x-4 px-1">
        <h2 id="recent" className="font-display text-2xl font-bold tracking-tight">
          Your recent reports
        </h2>
        <p className="text-sm text-muted">This list is kept in this browser only.</p>
      </div>
      <ul className="grid grid-cols-1 gap-2 sm:grid-cols-2 lg:grid-cols-3">
        {entries.slice(0, showsAll ? undefined : LISTED_AT_FIRST).map((entry) => (
          <li key={entry.id}>
            <a
              href={pageOf(entry)}
              className="flex items-center gap-3 rounded-2xl border border-line bg-surface px-4 py-3 hover:border-edge"
            >
              <span className="min-w-0 flex-1">
                <span className="block truncate font-medium">{entry.name}</span>
                <span className="text-xs text-muted">{formatDate(entry.createdAt)}</span>
              </span>
              {entry.answer ? <AnswerBadge level={entry.answer} /> : <Tag>{capitalise(entry.kind)}</Tag>}
            </a>
          </li>
        ))}
      </ul>
      {!showsAll && entries.length > LISTED_AT_FIRST && (
        <Button size="small" className="mt-3" onClick={() => setShowsAll(true)}>
          Show all {entries.length}
        </Button>
      )}
    </section>
  );
}
