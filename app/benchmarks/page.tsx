import type { Metadata } from "next";
import type { ReactNode } from "react";
import { type Query, searchParamsOf } from "@/app/_shared/query";
import { CatalogueFailure } from "@/components/benchmarks/catalogue-failure";
import { CatalogueFilters } from "@/components/benchmarks/catalogue-filters";
import { catalogueLink, catalogueViewFrom } from "@/components/benchmarks/catalogue-query";
import { CatalogueResults } from "@/components/benchmarks/catalogue-results";
import { PageHeader } from "@/components/ui/page-header";
import { readScores } from "@/lib/skilltester/read-scores";
import { askSkillTester } from "./ask-skilltester";

// A crawler would walk the whole catalogue through this server.
export const metadata: Metadata = { title: "Benchmarks", robots: { follow: false } };

export default async function BenchmarksPage({ searchParams }: { searchParams: Promise<Query> }): Promise<ReactNode> {
  const view = catalogueViewFrom(searchParamsOf(await searchParams));
  const { value: page, error } = await askSkillTester((catalogue) => catalogue.page(view));
  return (
    <>
      <PageHeader title="Benchmarks">
        SkillTester.ai has an agent do the same tasks with and without a skill. These results are theirs, and are never
        blended into a Skillbento score.
      </PageHeader>
      <CatalogueFilters view={view} seenSources={page?.items.flatMap(({ source }) => source ?? []) ?? []} />
      {error ? (
        <CatalogueFailure error={error} retryLink={catalogueLink(view)} />
      ) : (
        <CatalogueResults view={view} page={page} scoresOf={(item) => readScores({}, item)} />
      )}
    </>
  );
}
