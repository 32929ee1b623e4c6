import type { ReactNode } from "react";
import { VERDICT_TONES } from "@/lib/bento/importance";
import { count, formatDate, shorten } from "@/lib/model/words";
import { VERDICT_LABELS } from "@/lib/model/labels";
import type { HistoryEntry } from "@/lib/model/report";
import { Card } from "../ui/card";
import { Fold } from "../ui/fold";
import { Table } from "../ui/table";
import { Tag } from "../ui/tag";
import { ScoreChart } from "./score-chart";

const VERSIONS_SHOWN = 6;
const VERSIONS_CHARTED = 40;
const OTHERS_LISTED = 20;

interface HistoryCardProps {
  /** Of the default branch, newest first. */
  versions: HistoryEntry[];
  /** Checks of other revisions, or with other options. */
  others: HistoryEntry[];
}

export function revisionOf({ commit, contentHash }: { commit?: string; contentHash: string }): string {
  return (commit ?? contentHash.replace(/^sha256:/, "")).slice(0, 7);
}

interface EntriesProps {
  label: string;
  entries: HistoryEntry[];
  /** What each entry's diff is against. */
  baseOf: (entry: HistoryEntry) => HistoryEntry | undefined;
}

function Entries({ label, entries, baseOf }: EntriesProps): ReactNode {
  return (
    <Table label={label}>
      <thead>
        <tr>
          <th scope="col">Version</th>
          <th scope="col">Verdict</th>
          <th scope="col" className="max-sm:hidden">
            Score
          </th>
          <th scope="col" className="max-sm:hidden">
            Grade
          </th>
          <th scope="col">Diff</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => {
          const base = baseOf(entry);
          return (
            <tr key={entry.id}>
              <th scope="row">
                <a href={`/r/${entry.id}`} className="link font-mono text-[0.8125rem]">
                  {revisionOf(entry)}
                </a>
                <span className="block text-xs font-normal text-muted">
                  {formatDate(entry.createdAt)}
                  {!entry.countsAsLatest && ` · ${shorten(entry.ref ?? entry.mode, 20)}`}
                </span>
              </th>
              <td>
                <Tag tone={VERDICT_TONES[entry.verdict]}>{VERDICT_LABELS[entry.verdict]}</Tag>
              </td>
              <td className="max-sm:hidden">{entry.quality === null ? "Not scored" : `${entry.quality} / 60`}</td>
              <td className="max-sm:hidden">{entry.letter}</td>
              <td>
                {base ? (
                  <a href={`/diff?from=${base.id}&to=${entry.id}`} className="link">
                    Changes<span className="sr-only"> in {revisionOf(entry)}</span>
                  </a>
                ) : (
                  <span className="text-muted">First seen</span>
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

function Chart({ versions }: Pick<HistoryCardProps, "versions">): ReactNode {
  if (versions.length < 2) {
    return (
      <p className="grid place-content-center rounded-2xl bg-sunken p-6 text-center text-sm text-balance text-muted">
        The score chart starts with the second version. Check again once the skill has changed.
      </p>
    );
  }
  const points = versions.slice(0, VERSIONS_CHARTED).reverse();
  const percent = (value: number | null, max: number): number | null => value && Math.round((value / max) * 100);
  return (
    <ScoreChart
      labels={points.map(revisionOf)}
      series={[
        { name: "Quality score", values: points.map(({ quality }) => percent(quality, 60)) },
        { name: "Craft grade", values: points.map(({ grade }) => percent(grade, 120)) },
      ]}
    />
  );
}

export function HistoryCard({ versions, others }: HistoryCardProps): ReactNode {
  const previous = (entry: HistoryEntry): HistoryEntry | undefined => versions[versions.indexOf(entry) + 1];
  const older = versions.slice(VERSIONS_SHOWN);
  return (
    <Card id="history" title="History" className="break-inside-avoid">
      {versions.length > 0 && (
        <div className="grid grid-cols-1 items-start gap-x-10 gap-y-5 lg:grid-cols-2">
          <Chart versions={versions} />
          <div>
            <Entries label="Versions" entries={versions.slice(0, VERSIONS_SHOWN)} baseOf={previous} />
            {older.length > 0 && (
              <Fold summary={count(older.length, "older version")}>
                <Entries label="Older versions" entries={older} baseOf={previous} />
              </Fold>
            )}
          </div>
        </div>
      )}
      {others.length > 0 && (
        <Fold summary={count(others.length, "other check")} open={versions.length === 0} className="mt-2 -mb-2">
          <p className="text-muted">
            These are of another branch or commit, or used other options. They never count as the latest, so that nobody
            can steer this source&apos;s badge.
          </p>
          <Entries label="Other checks" entries={others.slice(0, OTHERS_LISTED)} baseOf={() => versions[0]} />
        </Fold>
      )}
    </Card>
  );
}
