import type { ReactNode } from "react";
import { count, formatDate, shorten } from "@/lib/model/words";
import type { TimelineEntry } from "@/lib/model/version-diff";
import { AnswerBadge } from "../ui/answer-badge";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Select } from "../ui/fields";
import { Fold } from "../ui/fold";
import { Table } from "../ui/table";
import { ScoreChart } from "./score-chart";

const VERSIONS_SHOWN = 6;
const VERSIONS_CHARTED = 40;
const OTHERS_LISTED = 20;

export function revisionOf({ commit, contentHash }: { commit?: string; contentHash: string }): string {
  return (commit ?? contentHash.replace(/^sha256:/, "")).slice(0, 7);
}

export function dateOf({ committedAt, createdAt }: { committedAt?: string; createdAt: string }): string {
  return committedAt ? `committed ${formatDate(committedAt)}` : `checked ${formatDate(createdAt)}`;
}

function Entries({ label, entries }: { label: string; entries: TimelineEntry[] }): ReactNode {
  return (
    <Table label={label}>
      <thead>
        <tr>
          <th scope="col">Version</th>
          <th scope="col">Answer</th>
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
        {entries.map((entry) => (
          <tr key={entry.id}>
            <th scope="row">
              <a href={`/r/${entry.id}`} className="link font-mono text-[0.8125rem]">
                {revisionOf(entry)}
              </a>
              <span className="block text-xs font-normal text-muted">
                {dateOf(entry)}
                {!entry.countsAsLatest && ` · ${shorten(entry.ref ?? entry.mode, 20)}`}
              </span>
            </th>
            <td>
              {entry.answer ? <AnswerBadge level={entry.answer} /> : <span className="text-muted">Not recorded</span>}
            </td>
            <td className="max-sm:hidden">{entry.quality === null ? "Not scored" : `${entry.quality} / 60`}</td>
            <td className="max-sm:hidden">{entry.letter}</td>
            <td>
              {entry.previousId ? (
                <a href={`/diff?from=${entry.previousId}&to=${entry.id}`} className="link">
                  Changes<span className="sr-only"> in {revisionOf(entry)}</span>
                </a>
              ) : (
                <span className="text-muted">None older</span>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Chart({ versions }: { versions: TimelineEntry[] }): ReactNode {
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
        { name: "Grade", values: points.map(({ grade }) => percent(grade, 120)) },
      ]}
    />
  );
}

function CompareVersions({ timeline }: { timeline: TimelineEntry[] }): ReactNode {
  const [newest, second] = timeline;
  if (!newest || !second) return null;
  const options = Object.fromEntries(timeline.map((entry) => [entry.id, `${revisionOf(entry)} · ${dateOf(entry)}`]));
  return (
    <form
      action="/diff"
      aria-label="Compare any two versions"
      className="mt-5 flex flex-wrap items-end gap-3 print:hidden"
    >
      <Select label="From" name="from" options={options} defaultValue={second.id} className="flex-[1_1_15rem]" />
      <Select label="To" name="to" options={options} defaultValue={newest.id} className="flex-[1_1_15rem]" />
      <Button type="submit">Show the changes</Button>
    </form>
  );
}

/** `timeline` is newest first. */
export function HistoryCard({ timeline }: { timeline: TimelineEntry[] }): ReactNode {
  const versions = timeline.filter(({ countsAsLatest }) => countsAsLatest);
  const others = timeline.filter(({ countsAsLatest }) => !countsAsLatest);
  const older = versions.slice(VERSIONS_SHOWN);
  return (
    <Card id="history" title="History" className="break-inside-avoid">
      {versions.length > 0 && (
        <div className="grid grid-cols-1 items-start gap-x-10 gap-y-5 lg:grid-cols-2">
          <Chart versions={versions} />
          <div>
            <Entries label="Versions" entries={versions.slice(0, VERSIONS_SHOWN)} />
            {older.length > 0 && (
              <Fold summary={count(older.length, "older version")}>
                <Entries label="Older versions" entries={older} />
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
          <Entries label="Other checks" entries={others.slice(0, OTHERS_LISTED)} />
        </Fold>
      )}
      <CompareVersions timeline={timeline} />
    </Card>
  );
}
