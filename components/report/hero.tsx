import type { ReactNode } from "react";
import { VERDICT_TONES } from "@/lib/bento/importance";
import type { Fact } from "@/lib/bento/panels";
import type { ReadBento, ReadBlock } from "@/lib/bento/schema";
import { formatDate, revealInvisible, shorten } from "@/lib/model/words";
import { MODE_LABELS } from "@/lib/bento/modes";
import { VERDICT_LABELS } from "@/lib/model/labels";
import { Action, Detail, Evidence } from "../blocks/block-text";
import { Illustration } from "../blocks/illustration";
import { Stamp } from "../blocks/stamp";
import { Gauge } from "../charts/gauge";
import { InlineText } from "../ui/inline-text";
import { Snippet } from "../ui/snippet";
import { ToneIcon } from "../ui/tone-icon";

interface HeroProps {
  report: ReadBento;
  /** Other tools may write none. */
  header?: ReadBlock;
  headingLevel: 1 | 2;
}

function Provenance({ meta: { source, evaluatedAt, mode } }: Pick<ReadBento, "meta">): ReactNode {
  const place = source && [source.label, source.path].filter(Boolean).join(" › ");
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
      {mode && <span className="hidden @xl:inline">{MODE_LABELS[mode]}</span>}
    </p>
  );
}

function Score({ report: { meta, summary }, header }: Pick<HeroProps, "report" | "header">): ReactNode {
  const { totalScore, maxScore, attainableScore, scoreNote } = meta;
  if (totalScore === undefined || maxScore === undefined || !(meta.scored ?? meta.gatesPassed ?? true)) {
    return (
      <>
        <Illustration preset="warning" className="w-4/5" />
        <p className="text-sm font-medium text-muted">Not scored</p>
      </>
    );
  }
  const chart = header?.visual_asset?.chart_data;
  return (
    <>
      <Gauge
        value={totalScore}
        max={attainableScore ?? maxScore}
        thresholds={chart?.chart_type === "gauge" ? chart.data.thresholds : undefined}
        tone={VERDICT_TONES[summary.verdict]}
      />
      {scoreNote && <p className="-mt-3 hidden text-xs text-balance text-muted @xl:block">{scoreNote}</p>}
    </>
  );
}

export function Glance({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <ul
      aria-label="At a glance"
      className="grid grid-cols-2 gap-1.5 @xl:grid-cols-3 @4xl:auto-cols-fr @4xl:grid-flow-col @4xl:grid-cols-none"
    >
      {facts.map(({ label, value, tone, href }, index) => (
        <li key={index} className="grid">
          <a
            href={href}
            className="rounded-2xl bg-surface p-3 @xl:px-3.5 transition hover:bg-sunken print:border print:border-line"
          >
            <span className="block text-xs text-muted">{label}</span>
            <span className="mt-0.5 flex items-center gap-1.5 font-display text-[0.9375rem] leading-snug font-bold @xl:text-lg">
              {tone && <ToneIcon tone={tone} />}
              {value}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function Hero({ report, header, headingLevel }: HeroProps): ReactNode {
  const { meta, summary } = report;
  const Title = headingLevel === 1 ? "h1" : "h2";
  const facts = header?.panels?.flatMap((panel) => (panel.kind === "facts" ? panel.facts : [])) ?? [];
  const { headline, detail, action } = header?.content ?? {};
  return (
    <section
      id="header"
      data-size="prominent"
      data-tone={VERDICT_TONES[summary.verdict]}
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
        <div className="col-start-2 row-start-2 flex w-26 flex-col items-center justify-center gap-1 text-center @xl:row-span-3 @xl:row-start-1 @xl:w-40 @4xl:w-64">
          <Score report={report} header={header} />
        </div>
        <div className="flex flex-wrap content-center items-center gap-x-6 gap-y-3 pl-1">
          <Stamp tone={VERDICT_TONES[summary.verdict]}>{VERDICT_LABELS[summary.verdict]}</Stamp>
          <p className="min-w-0 flex-1 basis-48">
            {headline !== meta.skillName && (
              <b className="block font-display text-xl leading-tight font-bold @xl:text-2xl">{headline}</b>
            )}
            <span className={header ? "mt-0.5 block text-sm text-muted" : "text-lg"}>{summary.oneLiner}</span>
          </p>
        </div>
        <div className="col-span-2 grid grid-cols-1 content-start gap-2 empty:hidden @xl:col-span-1">
          {summary.reasons?.map(({ tone, text }, index) => (
            <p key={index} className="flex gap-2.5 text-sm @xl:text-[0.9375rem]">
              <ToneIcon tone={tone} className="mt-0.5 @xl:mt-1" />
              <span className="min-w-0">
                <InlineText text={text} />
              </span>
            </p>
          ))}
          {detail !== summary.oneLiner && <Detail text={detail} />}
          {header && <Evidence block={header} />}
          <Action text={action} />
        </div>
      </div>
      <div className="grid grid-cols-1 gap-1.5">
        {meta.source?.installCommand && <Snippet text={meta.source.installCommand} what="install command" />}
        {facts.length > 0 && <Glance facts={facts} />}
        {meta.scoreNote && meta.scored && (
          <p className="px-3 py-1 text-xs text-muted @xl:hidden">Score: {meta.scoreNote}</p>
        )}
      </div>
    </section>
  );
}
