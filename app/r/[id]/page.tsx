import type { Metadata } from "next";
import { headers } from "next/headers";
import { cache, type ReactNode } from "react";
import { attempt } from "@/app/_shared/attempt";
import { type Query, searchParamsOf } from "@/app/_shared/query";
import { shareMetadata, UNLISTED } from "@/app/_shared/share-metadata";
import { setupQuery } from "@/components/forms/setup";
import { ReportView } from "@/components/report/report-view";
import { ProblemPage } from "@/components/ui/problem-page";
import { toBento } from "@/lib/bento/to-bento";
import { VERDICT_LABELS } from "@/lib/model/labels";
import { shorten } from "@/lib/model/words";
import { withFitChoice } from "@/lib/scoring/verdict";
import { fitChoiceFrom } from "@/lib/server/fit-query";
import { getServices } from "@/lib/server/services";
import { siteUrl } from "@/lib/server/site-url";

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Query>;
}

const loadReport = cache((id: string) => attempt(() => getServices().reports.get(id)));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { value: report } = await loadReport((await params).id);
  if (!report) return { title: "No report to show", ...UNLISTED };
  const { id, evaluation, bento, visibility } = report;
  return shareMetadata({
    title: `${shorten(bento.meta.skillName, 80)}: ${VERDICT_LABELS[bento.summary.verdict]}`,
    description: `${evaluation.score.summary}. ${bento.summary.oneLiner}`,
    path: `/r/${id}`,
    visibility,
  });
}

export default async function ReportPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { value: report, error } = await loadReport((await params).id);
  if (error) return <ProblemPage error={error} />;
  const { value: choice, error: mistake } = await attempt(async () =>
    fitChoiceFrom(searchParamsOf(await searchParams)),
  );
  if (mistake) return <ProblemPage error={mistake} />;

  const { evaluation, bento } = report;
  const { mode, environment, userLevel, policy } = { ...evaluation.options, mode: evaluation.mode, ...choice };
  const setup = { mode, environment, userLevel, policy };
  const query = setupQuery(setup).toString();
  const isAdjusted = query !== setupQuery(evaluation.options).toString();
  return (
    <ReportView
      report={report}
      bento={isAdjusted ? toBento(withFitChoice(evaluation, setup)) : bento}
      setup={setup}
      query={isAdjusted ? query : ""}
      site={siteUrl(await headers())}
      offline={getServices().settings.offline}
    />
  );
}
