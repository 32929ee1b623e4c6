import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { Draft } from "@/components/editor/draft/draft";
import { Editor } from "@/components/editor/editor";
import type { EditorModel } from "@/components/editor/fixes/rewrite-dialog";
import { ProblemPage } from "@/components/ui/problem-page";
import { count } from "@/lib/model/words";
import { getServices } from "@/lib/server/services";
import { modelAccess } from "@/lib/server/tokens";
import { attempt } from "../_shared/attempt";
import { firstOf, type Query } from "../_shared/query";
import { UNLISTED } from "../_shared/share-metadata";

interface Props {
  searchParams: Promise<Query>;
}

export async function generateMetadata({ searchParams }: Props): Promise<Metadata> {
  return { title: "Editor", ...(firstOf(await searchParams, "report") && UNLISTED) };
}

async function draftOfReport(reportId: string): Promise<{ draft: Draft; caveat: string }> {
  const { reports } = getServices();
  const [{ evaluation }, stored] = await Promise.all([reports.get(reportId), reports.files(reportId)]);
  const { mainFile, name } = evaluation.skill;
  const main = { path: mainFile, text: stored.find(({ path }) => path === mainFile)?.text ?? "" };
  const companions = stored.filter(({ path }) => path !== mainFile).map(({ path, text }) => ({ path, text }));
  const missing = evaluation.files.length - 1 - companions.length;
  const kept = missing > 0 ? `It masks secrets, and lacks ${count(missing, "file")} of this skill` : "It masks secrets";
  return {
    draft: { id: `report-${reportId}`, name, folderName: null, files: [main, ...companions] },
    caveat: `This draft began as a report's copy. ${kept}, so open your own folder if you mean to publish the result.`,
  };
}

function editorModel(): EditorModel | null {
  const { llm, settings } = getServices();
  const access = modelAccess(settings);
  return llm && access !== "closed" ? { name: llm.modelName, needsToken: access === "token" } : null;
}

export default async function EditorPage({ searchParams }: Props): Promise<ReactNode> {
  const reportId = firstOf(await searchParams, "report");
  const { value: report, error } = await attempt(async () => (reportId ? draftOfReport(reportId) : null));
  if (error) return <ProblemPage error={error} />;
  return <Editor report={report} model={editorModel()} />;
}
