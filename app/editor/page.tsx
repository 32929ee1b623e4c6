import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Editor } from "@/components/editor/editor";
import { STARTER } from "@/components/editor/starter";
import type { DraftFile } from "@/components/editor/use-live-report";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { ProblemPage } from "@/components/ui/problem-page";
import { getServices } from "@/lib/server/services";
import { attempt } from "../_shared/attempt";
import { firstOf, type Query } from "../_shared/query";
import { UNLISTED } from "../_shared/share-metadata";

interface Props {
  searchParams: Promise<Query>;
}

const NEW_SKILL: DraftFile = { path: "SKILL.md", text: STARTER };

export async function generateMetadata({ searchParams }: Props): Promise<Metadata> {
  return { title: "Editor", ...(firstOf(await searchParams, "report") && UNLISTED) };
}

async function draftOf(reportId: string | undefined): Promise<{ main: DraftFile; companions: DraftFile[] }> {
  if (!reportId) return { main: NEW_SKILL, companions: [] };
  const { reports } = getServices();
  const [{ evaluation }, stored] = await Promise.all([reports.get(reportId), reports.files(reportId)]);
  const files = stored.map(({ path, text }) => ({ path, text }));
  const main = files.find(({ path }) => path === evaluation.skill.mainFile) ?? NEW_SKILL;
  return { main, companions: files.filter((file) => file !== main) };
}

export default async function EditorPage({ searchParams }: Props): Promise<ReactNode> {
  const reportId = firstOf(await searchParams, "report");
  const { value: draft, error } = await attempt(() => draftOf(reportId));
  if (error) return <ProblemPage error={error} />;
  return (
    <>
      <PageHeader title="Write, and watch the score">
        {reportId ? "These are the report's text files, with secrets masked." : "Paste your SKILL.md over this one."}{" "}
        Nothing is stored until you share it.
      </PageHeader>
      <noscript>
        <Notice tone="warning" className="mb-3">
          The editor needs JavaScript.
        </Notice>
      </noscript>
      <Editor {...draft} />
    </>
  );
}
