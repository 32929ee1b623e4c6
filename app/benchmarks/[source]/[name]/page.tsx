import type { Metadata } from "next";
import type { ReactNode } from "react";
import { decodeSegment } from "@/app/_shared/query";
import { BenchmarkDetail } from "@/components/benchmarks/benchmark-detail";
import { CatalogueFailure } from "@/components/benchmarks/catalogue-failure";
import { displayName } from "@/components/collection/skill-name";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { shorten } from "@/lib/model/words";
import { readScores } from "@/lib/skilltester/read-scores";
import { askSkillTester } from "../../ask-skilltester";

interface Props {
  params: Promise<{ source: string; name: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: `${displayName(decodeSegment((await params).name))}: benchmark`, robots: { index: false } };
}

export default async function BenchmarkPage({ params }: Props): Promise<ReactNode> {
  const segments = await params;
  const [source, name] = [decodeSegment(segments.source), decodeSegment(segments.name)];
  const { value: detail, error } = await askSkillTester((catalogue) => catalogue.detail(source, name));
  const skillUrl = detail?.skill?.skill_url ?? detail?.result?.meta?.skill_url;
  const eyebrow = (
    <>
      <a href="/benchmarks" className="link">
        Benchmarks
      </a>
      {` › ${displayName(source)}`}
    </>
  );
  const actions = skillUrl && (
    <ButtonLink href={`/check?${new URLSearchParams({ input: skillUrl })}`} rel="nofollow" look="primary">
      Check its current version
    </ButtonLink>
  );
  return (
    <>
      <PageHeader eyebrow={eyebrow} title={displayName(name)} actions={actions}>
        {shorten(detail?.result?.meta?.description ?? "", 400)}
      </PageHeader>
      {error ? (
        <CatalogueFailure error={error} retryLink={`/benchmarks/${segments.source}/${segments.name}`} />
      ) : (
        <BenchmarkDetail detail={detail} scores={readScores(detail)} />
      )}
    </>
  );
}
