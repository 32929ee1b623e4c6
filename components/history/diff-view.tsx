import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "@/lib/bento/panels";
import type { Block } from "@/lib/bento/schema";
import type { StoredReport } from "@/lib/bento/stored-report";
import { formatNumber, revealInvisible, signed } from "@/lib/model/words";
import type { WordChange } from "@/lib/model/benchmark";
import type { FilePatch, ScoreChange, VersionDiff } from "@/lib/model/version-diff";
import type { LinkTo } from "../blocks/citations";
import { BlockGrid } from "../report/block-grid";
import { AnswerBadge } from "../ui/answer-badge";
import { Card } from "../ui/card";
import { Table } from "../ui/table";
import { TONE_TEXT } from "../ui/tone";
import { ToneIcon } from "../ui/tone-icon";
import { FileChanges } from "./file-changes";
import { dateOf, revisionOf } from "./history-card";

const OUTCOMES: Record<VersionDiff["outcome"], { tone: Tone; advice: string }> = {
  identical: { tone: "neutral", advice: "Nothing to update" },
  "nothing-new": { tone: "success", advice: "It reaches no further than before" },
  review: { tone: "warning", advice: "Review it before you update" },
  stop: { tone: "error", advice: "Do not update before you have read this" },
};

/** "Do not update" is as strong as "Do not install", so it rests on the same answer. */
function adviceOn({ outcome, answer, isBackwards }: VersionDiff): { tone: Tone; advice: string } {
  if (isBackwards) return { tone: "warning", advice: "These versions are in reverse order" };
  if (outcome !== "identical" && answer.after.level === "avoid") return { tone: "error", advice: "Do not update" };
  return OUTCOMES[outcome];
}

interface DiffViewProps {
  before: StoredReport;
  after: StoredReport;
  diff: VersionDiff;
  blocks: Block[];
  patches: FilePatch[];
  /** To a line of the later version. */
  linkTo: LinkTo;
}

function Version({ role, report: { id, createdAt, evaluation } }: { role: string; report: StoredReport }): ReactNode {
  return (
    <a
      href={`/r/${id}`}
      className="flex min-w-0 flex-wrap items-center justify-between gap-x-3 gap-y-1.5 rounded-2xl bg-surface px-4 py-3 transition hover:bg-line print:border print:border-line"
    >
      <span>
        <span className="block text-xs text-muted">{`${role}, ${dateOf({ ...evaluation.origin, createdAt })}`}</span>
        <span className="font-mono font-semibold">{revisionOf(evaluation.skill)}</span>
      </span>
      <AnswerBadge level={evaluation.answer.level} />
    </a>
  );
}

function Wording({ changes }: { changes: WordChange[] }): ReactNode {
  return (
    <Card title="The description changed">
      <p className="mb-3 text-sm text-muted">It decides when an agent loads the skill.</p>
      <p className="rounded-2xl bg-sunken p-4 text-sm leading-6">
        {changes.map(({ kind, text }, index) => {
          if (kind === "same") return revealInvisible(text);
          const Mark = kind === "added" ? "ins" : "del";
          return (
            <Mark
              key={index}
              className={`rounded ${kind === "added" ? "bg-good-soft text-good" : "mr-1 bg-bad-soft text-bad"}`}
            >
              {revealInvisible(text)}
            </Mark>
          );
        })}
      </p>
    </Card>
  );
}

function movement({ before, after, withinError }: ScoreChange): ReactNode {
  if (before === null || after === null) return <span className="text-muted">–</span>;
  if (before === after) return <span className="text-muted">None</span>;
  if (withinError) return <span className="text-muted">{signed(after - before)}, within error</span>;
  return <b className={`font-semibold ${TONE_TEXT[after > before ? "success" : "error"]}`}>{signed(after - before)}</b>;
}

function Scores({ scores }: { scores: ScoreChange[] }): ReactNode {
  const points = (value: number | null): string => (value === null ? "Not scored" : formatNumber(value));
  return (
    <Card id="scores" title="Scores for the writing" className="break-inside-avoid">
      <Table label="Score changes">
        <thead>
          <tr>
            {["Estimate", "From", "To", "Change"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {scores.map((score) => (
            <tr key={score.label}>
              <th scope="row">
                {score.label} <span className="font-normal whitespace-nowrap text-muted">/ {score.max}</span>
              </th>
              <td>{points(score.before)}</td>
              <td>{points(score.after)}</td>
              <td>{movement(score)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

export function DiffView({ before, after, diff, blocks, patches, linkTo }: DiffViewProps): ReactNode {
  const { tone, advice } = adviceOn(diff);
  return (
    <div className="grid grid-cols-1 gap-3">
      <section data-tone={tone} className="lacquer rounded-[1.75rem] p-2">
        <div className="grid grid-cols-1 gap-3 p-3 sm:p-6">
          <p className={`flex items-center gap-2 font-semibold ${TONE_TEXT[tone]}`}>
            <ToneIcon tone={tone} />
            {advice}
          </p>
          <h2 className="font-display text-2xl leading-tight font-bold tracking-tight text-balance sm:text-4xl">
            {diff.headline}
          </h2>
          {diff.caveats.map((caveat) => (
            <p key={caveat} className="text-sm text-muted">
              {caveat}
            </p>
          ))}
          {diff.isBackwards && (
            <a href={`/diff?from=${after.id}&to=${before.id}`} className="w-fit text-sm font-semibold underline">
              See what updating would add
            </a>
          )}
        </div>
        <div className="grid grid-cols-1 items-center gap-1.5 sm:grid-cols-[1fr_auto_1fr]">
          <Version role="From" report={before} />
          <ArrowRight size={16} className="text-muted max-sm:hidden" />
          <Version role="To" report={after} />
        </div>
      </section>
      {blocks.length > 0 && <BlockGrid blocks={blocks} linkTo={linkTo} />}
      {diff.description && <Wording changes={diff.description} />}
      {diff.files.length > 0 && <FileChanges files={diff.files} patches={patches} linkTo={linkTo} />}
      <Scores scores={diff.scores} />
    </div>
  );
}
