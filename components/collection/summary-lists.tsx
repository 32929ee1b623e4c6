import type { ReactNode } from "react";
import { verdictLabel } from "@/lib/bento/verdict-label";
import { count, formatNumber, revealInvisible } from "@/lib/model/words";
import type {
  CollectionRow,
  CollectionSummary,
  Duplicate,
  EvaluatedRow,
  Improvement,
  Overlap,
} from "@/lib/model/collection";
import { VERDICTS } from "@/lib/model/labels";
import type { Slots } from "../report/block-grid";
import { AnswerBadge } from "../ui/answer-badge";
import { Fold } from "../ui/fold";
import { Meter } from "../ui/meter";
import { Notice } from "../ui/notice";
import { Tag } from "../ui/tag";
import { displayName, SkillName } from "./skill-name";
import { type Filter, filterLink, firstObjection } from "./table-view";

/** Past this many, a list hands over to the table, which pages. */
const FOLDED_LIMIT = 30;
const PATHS_SHOWN = 4;

interface ShortListProps<Item> {
  items: Item[];
  shown: number;
  row: (item: Item, position: number) => ReactNode;
  /** The table's filter for the same skills. Without one, every item is listed here. */
  filter?: Filter;
}

function ShortList<Item>({ items, shown, row, filter }: ShortListProps<Item>): ReactNode {
  const end = filter ? shown + FOLDED_LIMIT : items.length;
  const list = (from: number, to: number): ReactNode => (
    <ul className="grid grid-cols-1 gap-x-8 gap-y-3.5 text-sm @3xl:grid-cols-2">
      {items.slice(from, to).map((item, index) => (
        <li key={index} className="break-inside-avoid">
          {row(item, from + index)}
        </li>
      ))}
    </ul>
  );
  return (
    <div>
      {list(0, shown)}
      {items.length > shown && (
        <Fold summary={`${formatNumber(items.length - shown)} more`} className="mt-2 -mb-2">
          {list(shown, end)}
          {filter && items.length > end && (
            <a href={filterLink(filter)} className="link">
              See them all in the table
            </a>
          )}
        </Fold>
      )}
    </div>
  );
}

function skillWithNote(skill: CollectionRow, note: string, badge?: ReactNode): ReactNode {
  return (
    <>
      <p className="flex flex-wrap items-center gap-x-2 gap-y-0.5 font-semibold">
        {badge}
        <SkillName skill={skill} />
        {skill.path !== skill.name && (
          <span className="min-w-0 font-mono text-xs font-normal text-muted">{displayName(skill.path)}</span>
        )}
      </p>
      <p className="mt-0.5 text-muted">{revealInvisible(note)}</p>
    </>
  );
}

function objectionRow(skill: EvaluatedRow): ReactNode {
  const { answer } = skill.digest;
  return skillWithNote(skill, firstObjection(skill.digest) ?? "", answer && <AnswerBadge level={answer.level} />);
}

function unreadRow(skill: CollectionRow): ReactNode {
  return skillWithNote(skill, skill.error?.message ?? skill.digest?.problem ?? "");
}

function improvementRow({ skill, action }: Improvement, position: number): ReactNode {
  const { gain, gatesPassed, security } = skill.digest;
  const fails = !gatesPassed || security === "failed";
  return (
    <div className="flex items-start gap-2.5">
      <span className="grid size-6 shrink-0 place-items-center rounded-full bg-ink font-display text-[0.8125rem] font-bold text-paper">
        {position + 1}
      </span>
      <div className="min-w-0 flex-1">
        <p className="font-semibold">
          <SkillName skill={skill} />
        </p>
        <p className="mt-0.5 text-muted">{revealInvisible(action)}</p>
      </div>
      <span className="shrink-0">
        {fails && <Tag tone="error">{security === "failed" ? "Fails the scan" : "Fails a gate"}</Tag>}
        {!fails && gain > 0 && <Tag tone="highlight">{`+${count(gain, "point")}`}</Tag>}
      </span>
    </div>
  );
}

function overlapRow({ skills: [first, second], similarity, words }: Overlap): ReactNode {
  return (
    <>
      <p className="font-semibold">
        <SkillName skill={first} /> <span className="font-normal text-muted">and</span> <SkillName skill={second} />
      </p>
      <p className="mt-0.5 leading-6 text-muted">
        {`${Math.round(similarity * 100)}% alike. Both say `}
        {words.map((word) => (
          <span key={word}>
            <mark className="rounded bg-warn-soft px-1 py-px text-ink">{word}</mark>{" "}
          </span>
        ))}
        <a href={`/compare?ids=${first.reportId},${second.reportId}`} className="link whitespace-nowrap print:hidden">
          Compare<span className="sr-only">{` ${displayName(first.name)} and ${displayName(second.name)}`}</span>
        </a>
      </p>
    </>
  );
}

function duplicateRow({ name, kind, skills }: Duplicate): ReactNode {
  return (
    <>
      <p className="flex flex-wrap items-center justify-between gap-x-3 font-semibold">
        <bdi>{displayName(name)}</bdi>
        <Tag tone={kind === "shadowed" ? "warning" : "neutral"}>
          {kind === "shadowed" ? `${skills.length} that differ` : `${skills.length} copies`}
        </Tag>
      </p>
      {skills.slice(0, PATHS_SHOWN).map((skill, index) => (
        <p key={index} className="font-mono text-xs leading-6 text-muted">
          <SkillName skill={skill} label={skill.path || "(root)"} />
        </p>
      ))}
      {skills.length > PATHS_SHOWN && <p className="text-xs text-muted">and {skills.length - PATHS_SHOWN} more</p>}
    </>
  );
}

function Heaviest({ skills }: { skills: CollectionSummary["standingCost"]["heaviest"] }): ReactNode {
  return (
    <ul aria-label="Longest descriptions" className="divide-y divide-line text-sm">
      {skills.map((skill, index) => (
        <li key={index} className="flex justify-between gap-3 py-1.5">
          <SkillName skill={skill} />
          <span className="whitespace-nowrap text-muted tabular-nums">
            {count(skill.digest.tokens.always, "token")}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The verdict `reject` also covers the skills that fail a gate or the scan, which says nothing of their writing. */
function Writing({ summary: { verdicts, evaluated, failures } }: { summary: CollectionSummary }): ReactNode {
  const amounts = { ...verdicts, reject: verdicts.reject - failures.length };
  return (
    <ul className="grid flex-1 grid-cols-1 content-between text-sm">
      {VERDICTS.map((verdict) => (
        <li key={verdict}>
          <a
            href={amounts[verdict] > 0 ? filterLink(verdict) : undefined}
            className="grid grid-cols-[5.5rem_1fr_2.5rem] items-center gap-2 py-1.5 [&[href]]:hover:text-accent"
          >
            {verdictLabel(verdict, null)}
            <Meter share={amounts[verdict] / evaluated} tone="highlight" className="h-3.5!" />{" "}
            <b className="text-right font-semibold tabular-nums">{formatNumber(amounts[verdict])}</b>
          </a>
        </li>
      ))}
      {failures.length > 0 && (
        <li className="pt-1.5 text-muted">{`${count(failures.length, "more fails", "more fail")} a gate or the scan.`}</li>
      )}
    </ul>
  );
}

/** The skills that each summary block is about, by block id. */
export function summarySlots(summary: CollectionSummary, overlaps: Overlap[], budgetWarning?: string): Slots {
  const { unreadable, incompleteScans, improveFirst, duplicates, standingCost } = summary;
  const unread = [...unreadable, ...incompleteScans];
  const lists: Record<string, ReactNode> = {
    failures: <ShortList items={summary.needingAttention} shown={6} row={objectionRow} filter="objections" />,
    "not-fully-checked": <ShortList items={unread} shown={5} row={unreadRow} filter="unchecked" />,
    "improve-first": <ShortList items={improveFirst} shown={6} row={improvementRow} />,
    overlaps: <ShortList items={overlaps} shown={4} row={overlapRow} />,
    duplicates: <ShortList items={duplicates} shown={3} row={duplicateRow} filter="duplicate" />,
    verdicts: <Writing summary={summary} />,
    "standing-cost": standingCost.skills > 1 && (
      <>
        {budgetWarning && <Notice tone="warning">{budgetWarning}</Notice>}
        <Heaviest skills={standingCost.heaviest} />
      </>
    ),
  };
  return new Map(Object.entries(lists));
}
