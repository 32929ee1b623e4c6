import type { Metadata } from "next";
import { headers } from "next/headers";
import { cache, type ReactNode } from "react";
import { attempt } from "@/app/_shared/attempt";
import type { Query } from "@/app/_shared/query";
import { shareMetadata, UNLISTED } from "@/app/_shared/share-metadata";
import { setupQuery } from "@/components/forms/setup";
import { ReportView } from "@/components/report/report-view";
import { ProblemPage } from "@/components/ui/problem-page";
import { toBento } from "@/lib/bento/to-bento";
import { shorten } from "@/lib/model/words";
import { VERDICT_LABELS } from "@/lib/model/labels";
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
  if (!report) return { title: "No such report", ...UNLISTED };
  const { meta, summary } = report.bento;
  return shareMetadata({
    title: `${shorten(meta.skillName, 80)}: ${VERDICT_LABELS[summary.verdict]}`,
    description: `${report.evaluation.score.summary}. ${summary.oneLiner}`,
    path: `/r/${report.id}`,
    visibility: report.visibility,
  });
}

export default async function ReportPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { value: report, error } = await loadReport((await params).id);
  if (error) return <ProblemPage error={error} />;
  const choice = await attempt(async () => fitChoiceFrom(await searchParams));
  if (choice.error) return <ProblemPage error={choice.error} />;

  const { mode, environment, userLevel, policy } = {
    ...report.evaluation.options,
    mode: report.evaluation.mode,
    ...choice.value,
  };
  const setup = { mode, environment, userLevel, policy };
  const query = setupQuery(setup).toString();
  const adjusted = query !== setupQuery(report.evaluation.options).toString();
  return (
    <ReportView
      report={report}
      bento={adjusted ? toBento(withFitChoice(report.evaluation, setup)) : report.bento}
      setup={setup}
      query={adjusted ? query : ""}
      site={siteUrl(await headers())}
      offline={getServices().settings.offline}
    />
  );
}
