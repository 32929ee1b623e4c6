import type { Metadata } from "next";
import { headers } from "next/headers";
import { cache, type ReactNode } from "react";
import { attempt } from "@/app/_shared/attempt";
import { NO_HISTORY } from "@/app/_shared/page-failure";
import { decodeSegment } from "@/app/_shared/query";
import { shareMetadata, UNLISTED } from "@/app/_shared/share-metadata";
import { displayName } from "@/components/collection/skill-name";
import { historyPath } from "@/components/history/history-path";
import { SourceView } from "@/components/history/source-view";
import { ProblemPage } from "@/components/ui/problem-page";
import { timelineOf } from "@/lib/audit/versions";
import { ANSWER_WORDS } from "@/lib/model/answer-levels";
import { getServices } from "@/lib/server/services";
import { siteUrl } from "@/lib/server/site-url";

interface Props {
  params: Promise<{ source: string[] }>;
}

const loadSource = cache((historyKey: string) =>
  attempt(async () => {
    const { reports } = getServices();
    const history = await reports.history(historyKey);
    const newest = history.find(({ countsAsLatest }) => countsAsLatest) ?? history[0];
    return newest && { historyKey, history, isLatest: newest.countsAsLatest, report: await reports.get(newest.id) };
  }),
);

async function historyKeyOf({ params }: Props): Promise<string> {
  return (await params).source.map(decodeSegment).join("/");
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { value } = await loadSource(await historyKeyOf(props));
  if (!value?.isLatest) return { title: "History", ...UNLISTED };
  const { id, evaluation, bento } = value.report;
  const shared = await shareMetadata({
    title: `${displayName(evaluation.skill.name)}: ${ANSWER_WORDS[evaluation.answer.level]} in its latest version`,
    description: bento.summary.oneLiner,
    path: `/r/${id}`,
    visibility: "public",
  });
  const url = siteUrl(await headers()) + historyPath(value.historyKey);
  return { ...shared, openGraph: { ...shared.openGraph, url }, alternates: { canonical: url } };
}

export default async function SourcePage(props: Props): Promise<ReactNode> {
  const { value, error } = await loadSource(await historyKeyOf(props));
  if (!value) return <ProblemPage error={error ?? NO_HISTORY} />;
  const { historyKey, history, report } = value;
  return (
    <SourceView
      report={report}
      timeline={timelineOf(history)}
      pageUrl={siteUrl(await headers()) + historyPath(historyKey)}
    />
  );
}
