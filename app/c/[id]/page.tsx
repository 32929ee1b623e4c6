import type { Metadata } from "next";
import { headers } from "next/headers";
import { cache, type ReactNode } from "react";
import { attempt } from "@/app/_shared/attempt";
import { type Query, searchParamsOf } from "@/app/_shared/query";
import { shareMetadata, UNLISTED } from "@/app/_shared/share-metadata";
import { CollectionView } from "@/components/collection/collection-view";
import { displayName } from "@/components/collection/skill-name";
import { tableViewFrom } from "@/components/collection/table-view";
import { ButtonLink } from "@/components/ui/button";
import { ProblemPage } from "@/components/ui/problem-page";
import { CLAUDE_CODE_BUDGET, overBudget } from "@/lib/audit/listing-budget";
import { summariseCollection } from "@/lib/audit/summarise-collection";
import { summaryBlocks } from "@/lib/audit/summary-blocks";
import { summaryFacts, summaryHeadline } from "@/lib/audit/summary-words";
import { oversightBlocks } from "@/lib/policy/blocks/oversight-blocks";
import { getServices } from "@/lib/server/services";
import { siteUrl } from "@/lib/server/site-url";

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Query>;
}

const loadCollection = cache((id: string) =>
  attempt(async () => {
    const collection = await getServices().collections.get(id);
    return { collection, summary: summariseCollection(collection.skills) };
  }),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { value } = await loadCollection((await params).id);
  if (!value) return { title: "No such collection", ...UNLISTED };
  const { id, origin, visibility, plugins } = value.collection;
  return shareMetadata({
    title: `${displayName(origin.label)}: ${summaryHeadline(value.summary, plugins)}`,
    description:
      "An audit of every Agent Skill in this collection: what to install, grades, overlaps and context cost.",
    path: `/c/${id}`,
    visibility,
  });
}

export default async function CollectionPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { value, error } = await loadCollection((await params).id);
  if (error) {
    return (
      <ProblemPage error={error}>
        <ButtonLink href="/audit">Audit a collection</ButtonLink>
      </ProblemPage>
    );
  }
  const { collection, summary } = value;
  // The command line knows which agent loads which skill, and gives its own warning.
  const budget = collection.oversight ? undefined : overBudget(collection.skills, CLAUDE_CODE_BUDGET);
  return (
    <CollectionView
      collection={collection}
      summary={summary}
      headline={summaryHeadline(summary, collection.plugins)}
      facts={summaryFacts(summary, collection.plugins)}
      blocks={[...oversightBlocks(collection.oversight ?? {}), ...summaryBlocks(summary, collection.overlaps)]}
      budgetWarning={budget?.message}
      tableView={tableViewFrom(searchParamsOf(await searchParams))}
      site={siteUrl(await headers())}
    />
  );
}
