import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { attempt } from "@/app/_shared/attempt";
import { attemptForClient } from "@/app/_shared/attempt-for-client";
import { firstOf, type Query, searchParamsOf } from "@/app/_shared/query";
import { UNLISTED } from "@/app/_shared/share-metadata";
import { ReportBar } from "@/components/report/report-bar";
import { FileList } from "@/components/source/file-list";
import { FileView } from "@/components/source/file-view";
import { PageHeader } from "@/components/ui/page-header";
import { ProblemPage } from "@/components/ui/problem-page";
import { lineNotes } from "@/lib/bento/line-notes";
import { revealInvisible, shorten } from "@/lib/model/words";
import { getServices } from "@/lib/server/services";
import { siteUrl } from "@/lib/server/site-url";
import { isMarkdownPath } from "@/lib/skill/parsed-skill";
import { shownReport } from "../shown-report";

export const metadata: Metadata = { title: "Source", ...UNLISTED };

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Query>;
}

export default async function SourcePage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ id }, query] = await Promise.all([params, searchParams]);
  const { reports, views } = getServices();
  const { value, error } = await attempt(async () => {
    const report = await shownReport(id, searchParamsOf(query));
    const path = firstOf(query, "file") ?? report.evaluation.skill.mainFile;
    return { report, path, text: (await reports.files(id, path))[0]?.text };
  });
  if (error) return <ProblemPage error={error} />;

  const { report, path, text } = value;
  const { evaluation } = report;
  const { mainFile, name } = evaluation.skill;
  const canPreview = text !== undefined && isMarkdownPath(path);
  const wantsPreview = canPreview && firstOf(query, "view") === "preview";
  const preview = wantsPreview ? await attemptForClient(() => views.markdown(text)) : undefined;
  const notes = lineNotes(evaluation);
  const paths = [...new Set([mainFile, ...evaluation.files.map((file) => file.path)])];

  return (
    <>
      <ReportBar report={report} site={siteUrl(await headers())} current="source" />
      <PageHeader title={shorten(revealInvisible(name), 140)}>
        The files as they were checked, with secrets masked. The margin marks what each section adds to a model&apos;s
        own knowledge.
      </PageHeader>
      <div className="grid grid-cols-1 gap-3 lg:grid-cols-[15rem_minmax(0,1fr)] print:block">
        <FileList report={report} paths={paths} current={path} notes={notes} />
        <FileView
          report={report}
          path={path}
          text={text}
          part={Number.parseInt(firstOf(query, "part") ?? "", 10) || 1}
          canPreview={canPreview}
          preview={preview?.value ?? preview?.error?.message}
          marks={evaluation.content.sections.filter(({ file }) => file === path)}
          notes={notes.filter(({ file }) => file === path)}
        />
      </div>
    </>
  );
}
