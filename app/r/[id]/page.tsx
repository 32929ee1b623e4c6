import type { Metadata } from "next";
import { headers } from "next/headers";
import { cache, type ReactNode } from "react";
import { attempt } from "@/app/_shared/attempt";
import { firstOf, type Query, searchParamsOf } from "@/app/_shared/query";
import { shareMetadata, UNLISTED } from "@/app/_shared/share-metadata";
import { reportLink, viewLink } from "@/components/report/report-links";
import { ReportView } from "@/components/report/report-view";
import { ProblemPage } from "@/components/ui/problem-page";
import type { View } from "@/lib/bento/views";
import { ANSWER_WORDS } from "@/lib/model/answer-levels";
import { shorten } from "@/lib/model/words";
import { getServices } from "@/lib/server/services";
import { siteUrl } from "@/lib/server/site-url";
import { shownReport } from "./shown-report";

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Query>;
}

const loadReport = cache((id: string, query: string) => attempt(() => shownReport(id, new URLSearchParams(query))));

async function load({ params, searchParams }: Props): Promise<Awaited<ReturnType<typeof loadReport>> & { view: View }> {
  const [{ id }, query] = await Promise.all([params, searchParams]);
  const view = firstOf(query, "view") === "improve" ? "improve" : "install";
  return { ...(await loadReport(id, searchParamsOf(query).toString())), view };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { value: report, view } = await load(props);
  if (!report) return { title: "No report to show", ...UNLISTED };
  const { skill, answer, score } = report.evaluation;
  const why = answer.reasons[0]?.text ?? report.bento.summary.oneLiner;
  return shareMetadata({
    title: `${shorten(skill.name, 80)}: ${ANSWER_WORDS[answer.level]}`,
    description: score.total === null ? why : `${why} It scores ${score.summary}.`,
    path: viewLink(report, view),
    imagePath: reportLink(report, "/preview.png"),
    visibility: report.visibility,
  });
}

export default async function ReportPage(props: Props): Promise<ReactNode> {
  const { value: report, error, view } = await load(props);
  if (error) return <ProblemPage error={error} />;
  const { offline } = getServices().settings;
  return <ReportView report={report} view={view} site={siteUrl(await headers())} offline={offline} />;
}
