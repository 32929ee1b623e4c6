import type { ReactNode } from "react";
import { ANSWER_TONES, VERDICT_TONES } from "@/lib/bento/importance";
import { GAUGE_LABELS } from "@/lib/bento/modes";
import type { Item, Tone } from "@/lib/bento/panels";
import { placeWords, sourceWords } from "@/lib/bento/plain-words";
import type { ReadBento, ReadBlock } from "@/lib/bento/schema";
import { ANSWER_WORDS } from "@/lib/model/answer-levels";
import { VERDICT_LABELS } from "@/lib/model/labels";
import { formatDate, revealInvisible, shorten } from "@/lib/model/words";
import { Action, Detail, Evidence } from "../blocks/block-text";
import { LineLink, type Linked } from "../blocks/citations";
import { Stamp } from "../blocks/stamp";
import { Gauge } from "../charts/gauge";
import { Fold } from "../ui/fold";
import { InlineText } from "../ui/inline-text";
import { Snippet } from "../ui/snippet";
import { ToneIcon } from "../ui/tone-icon";
import { Glance } from "./glance";

const REASONS_SHOWN = 3;

interface HeroProps extends Linked {
  report: ReadBento;
  /** Other tools may write none. */
  header?: ReadBlock;
  headingLevel: 1 | 2;
  /** Leaves out what only an installer needs, except in print. */
  isBrief: boolean;
}

function Provenance({ meta: { source, evaluatedAt } }: Pick<ReadBento, "meta">): ReactNode {
  const place = source && sourceWords(source);
  return (
    <p className="flex flex-wrap gap-x-4 gap-y-0.5 text-[0.8125rem] text-muted">
      {source?.url?.startsWith("https://") ? (
        <a
          href={source.url}
          rel="nofollow noreferrer"
          className="font-medium text-ink underline decoration-ink/30 underline-offset-3"
        >
          {place}
          <span className="hidden font-normal print:inline"> ({source.url})</span>
        </a>
      ) : (
        place && <span className="font-medium text-ink">{place}</span>
      )}
      {source && <span className="font-mono text-xs leading-5">{source.revision}</span>}
      {evaluatedAt && <span>{formatDate(evaluatedAt)}</span>}
    </p>
  );
}

function Score({ report: { meta, summary }, header }: Pick<HeroProps, "report" | "header">): ReactNode {
  const { totalScore, maxScore, attainableScore, scoreNote, mode } = meta;
  if (totalScore === undefined || maxScore === undefined || !(meta.scored ?? meta.gatesPassed ?? true)) {
    return (
      <p className="grid aspect-square w-4/5 place-content-center rounded-full border-2 border-dashed border-edge text-sm font-medium text-muted">
        Not scored
      </p>
    );
  }
  const chart = header?.visual_asset?.chart_data;
  return (
    <>
      <Gauge
        value={totalScore}
        max={attainableScore ?? maxScore}
        thresholds={chart?.chart_type === "gauge" ? chart.data.thresholds : undefined}
        tone={summary.answer ? "highlight" : VERDICT_TONES[summary.verdict]}
      />
      <p className="-mt-3 text-xs text-balance text-muted @4xl:-mt-5">
        {mode && <b className="block font-semibold text-ink @4xl:text-sm">{GAUGE_LABELS[mode]}</b>}
        <span className="hidden @xl:inline">{scoreNote}</span>
      </p>
    </>
  );
}

/** Each fact that the answer rests on, with a link to its line. */
function Reasons({ items, linkTo }: Linked & { items: Item[] }): ReactNode {
  return items.map(({ title, tone = "neutral", citations = [] }, index) => (
    <p key={index} className="flex gap-2.5 text-sm @xl:text-[0.9375rem]">
      <ToneIcon tone={tone} className="mt-0.5 @xl:mt-1" />
      <span className="min-w-0">
        <InlineText text={revealInvisible(title)} />{" "}
        {citations.map((at, place) => (
          <span key={place} className="font-mono text-xs text-muted">
            <LineLink at={at} linkTo={linkTo}>
              {revealInvisible(placeWords(at))}
            </LineLink>
          </span>
        ))}
      </span>
    </p>
  ));
}

/** Bento JSON from another tool, or from before there was an answer, leads with its verdict. */
function leadOf({ summary }: ReadBento, header?: ReadBlock): { word: string; tone: Tone; reasons: Item[] } {
  if (summary.answer) {
    const reasons = header?.panels?.flatMap((panel) => (panel.kind === "items" ? panel.items : [])) ?? [];
    return { word: ANSWER_WORDS[summary.answer.level], tone: ANSWER_TONES[summary.answer.level], reasons };
  }
  const reasons = summary.reasons?.map(({ tone, text }) => ({ tone, title: text })) ?? [];
  return { word: VERDICT_LABELS[summary.verdict], tone: VERDICT_TONES[summary.verdict], reasons };
}

export function Hero({ report, header, headingLevel, isBrief, linkTo }: HeroProps): ReactNode {
  const { meta, summary } = report;
  const Title = headingLevel === 1 ? "h1" : "h2";
  const facts = header?.panels?.flatMap((panel) => (panel.kind === "facts" ? panel.facts : [])) ?? [];
  const { headline, detail, action } = header?.content ?? {};
  const { word, tone, reasons } = leadOf(report, header);
  const moreReasons = reasons.slice(REASONS_SHOWN);
  return (
    <section
      id="header"
      data-size="prominent"
      data-tone={tone}
      className="lacquer @container rounded-[1.75rem] p-2 print:break-inside-avoid print:border print:border-line"
    >
      <div className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-4 gap-y-4 p-3 @xl:gap-x-10 @xl:gap-y-5 @xl:p-7">
        <div className="col-span-2 grid grid-cols-1 gap-2 @xl:col-span-1">
          <Provenance meta={meta} />
          <Title
            className={`font-display leading-[1.02] font-bold tracking-tight ${meta.skillName.length > 28 ? "text-2xl @3xl:text-4xl" : "text-[2rem] @3xl:text-6xl"}`}
          >
            {shorten(revealInvisible(meta.skillName), 140)}
          </Title>
          {meta.description && (
            <p className="hidden max-w-3xl text-sm text-muted @xl:line-clamp-2">{meta.description}</p>
          )}
        </div>
        <div className="col-start-2 row-start-2 flex w-26 flex-col items-center justify-center gap-1 text-center @xl:row-span-3 @xl:row-start-1 @xl:w-40 @4xl:w-52">
          <Score report={report} header={header} />
        </div>
        <div className="flex flex-wrap content-center items-center gap-x-6 gap-y-3 pl-1">
          <Stamp tone={tone} isLarge>
            {word}
          </Stamp>
          <p className="min-w-0 flex-1 basis-48">
            {headline !== meta.skillName && headline !== word && (
              <b className="block font-display text-xl leading-tight font-bold @xl:text-2xl">{headline}</b>
            )}
            <span
              className={header && headline !== word ? "mt-0.5 block text-sm text-muted" : "block text-sm @xl:text-lg"}
            >
              {summary.oneLiner}
            </span>
          </p>
        </div>
        <div className="col-span-2 grid grid-cols-1 content-start gap-2 empty:hidden @xl:col-span-1">
          <Reasons items={reasons.slice(0, REASONS_SHOWN)} linkTo={linkTo} />
          {moreReasons.length > 0 && (
            <Fold summary={`${moreReasons.length} more`}>
              <Reasons items={moreReasons} linkTo={linkTo} />
            </Fold>
          )}
          {detail !== summary.oneLiner && <Detail text={detail} />}
          {header && <Evidence block={header} />}
          <Action text={action} />
        </div>
      </div>
      <div className={`grid-cols-1 gap-1.5 ${isBrief ? "hidden print:grid" : "grid"}`}>
        {meta.source?.installCommand && (
          <Snippet text={meta.source.installCommand} what="install command" note={meta.source.installNote} />
        )}
        {facts.length > 0 && <Glance facts={facts} />}
        {meta.scoreNote && meta.scored && (
          <p className="px-3 py-1 text-xs text-muted @xl:hidden">Score: {meta.scoreNote}</p>
        )}
      </div>
    </section>
  );
}
