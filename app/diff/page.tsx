import type { Metadata } from "next";
import type { ReactNode } from "react";
import { attemptForClient } from "@/app/_shared/attempt-for-client";
import { INCOMPLETE_DIFF } from "@/app/_shared/page-failure";
import { firstOf, type Query } from "@/app/_shared/query";
import { UNLISTED } from "@/app/_shared/share-metadata";
import { displayName } from "@/components/collection/skill-name";
import { compareLink } from "@/components/compare/report-ids";
import { DiffView } from "@/components/history/diff-view";
import { historyPath } from "@/components/history/history-path";
import { sourceLink } from "@/components/source/source-link";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { ProblemPage } from "@/components/ui/problem-page";
import { diffBlocks } from "@/lib/audit/diff-blocks";
import { getServices } from "@/lib/server/services";

// The address holds the ids of reports that may be unlisted.
export const metadata: Metadata = { title: "What changed", ...UNLISTED };

export default async function DiffPage({ searchParams }: { searchParams: Promise<Query> }): Promise<ReactNode> {
  const query = await searchParams;
  const [from, to] = [firstOf(query, "from"), firstOf(query, "to")];
  if (!from || !to) return <ProblemPage error={INCOMPLETE_DIFF} />;
  const { reports, views } = getServices();
  const { value, error } = await attemptForClient(() =>
    Promise.all([reports.get(from), reports.get(to), views.diff(from, to)]),
  );
  if (error) return <ProblemPage error={error} />;

  const [before, after, { diff, patches }] = value;
  const { skill, origin } = after.evaluation;
  const actions = (
    <>
      {origin.historyKey && (
        <ButtonLink href={historyPath(origin.historyKey)} size="small">
          History
        </ButtonLink>
      )}
      <ButtonLink href={compareLink([before.id, after.id])} size="small">
        Side by side
      </ButtonLink>
    </>
  );
  return (
    <>
      <PageHeader eyebrow={`What changed · ${origin.label}`} title={displayName(skill.name)} actions={actions} />
      <DiffView
        before={before}
        after={after}
        diff={diff}
        blocks={diffBlocks(diff)}
        patches={patches}
        linkTo={(location) => sourceLink(after.id, location)}
      />
    </>
  );
}
