import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { count, formatNumber, revealInvisible, shorten } from "@/lib/model/words";
import type { CatalogueItem, CataloguePage } from "@/lib/model/catalogue";
import { ButtonLink } from "../ui/button";
import { Card } from "../ui/card";
import { EmptyState } from "../ui/empty-state";
import { Meter } from "../ui/meter";
import { Pager } from "../ui/pager";
import { Tag } from "../ui/tag";
import { catalogueLink, type CatalogueView } from "./catalogue-query";
import { type Scores, SecurityTag } from "./scores";

interface CatalogueResultsProps {
  view: CatalogueView;
  page: CataloguePage;
  scoresOf: (item: CatalogueItem) => Scores;
}

function detailLink({ source, skill_name: name, tested }: CatalogueItem): string | undefined {
  if (!source || !name || tested === false) return undefined;
  // Half a surrogate pair would make `encodeURIComponent` throw.
  const segments = [source, name].map((text) => encodeURIComponent(text.replace(/\p{Cs}/gu, "\uFFFD")));
  return `/benchmarks/${segments.join("/")}`;
}

function Result({ scores }: { scores: Scores }): ReactNode {
  const utility = scores.utility ?? scores.overall;
  return (
    <>
      <p className="flex flex-wrap items-baseline justify-between gap-2 text-sm text-muted">
        {utility === undefined ? (
          "No utility score given"
        ) : (
          <span>
            <b className="font-display text-3xl leading-none font-bold text-ink">{formatNumber(utility)}</b> / 100
            utility
          </span>
        )}
        <SecurityTag scores={scores} />
      </p>
      {utility !== undefined && <Meter share={utility / 100} className="mt-2" />}
    </>
  );
}

function Entry({ item, scores }: { item: CatalogueItem; scores: Scores }): ReactNode {
  const name = shorten(revealInvisible(item.skill_name ?? item.full_name ?? "Unnamed"), 100);
  const href = detailLink(item);
  return (
    <li className="relative flex min-w-0 flex-col gap-1.5 rounded-tile border border-line bg-surface p-5 transition has-[a:hover]:border-edge">
      <p className="text-xs font-medium text-muted">{item.source}</p>
      <h2 className="font-display text-xl leading-tight font-bold tracking-tight">
        {href ? (
          <a href={href} className="after:absolute after:inset-0">
            {name}
          </a>
        ) : (
          name
        )}
      </h2>
      <p className="line-clamp-3 text-sm text-muted">{shorten(item.description ?? "", 400)}</p>
      <div className="mt-auto pt-3">{item.tested === false ? <Tag>Not tested</Tag> : <Result scores={scores} />}</div>
    </li>
  );
}

function NoResults({ view }: { view: CatalogueView }): ReactNode {
  if (view.page > 1) {
    const action = <ButtonLink href={catalogueLink({ ...view, page: 1 })}>Go to the first page</ButtonLink>;
    return (
      <EmptyState icon={SearchX} title="There is no such page" action={action}>
        The list ends before page {formatNumber(view.page)}.
      </EmptyState>
    );
  }
  const action = (
    <>
      {view.tested === "tested" && (
        <ButtonLink href={catalogueLink({ ...view, tested: "all" })}>Include untested skills</ButtonLink>
      )}
      <ButtonLink href="/" look="primary">
        Check a skill here
      </ButtonLink>
    </>
  );
  return (
    <EmptyState icon={SearchX} title="No skills found" action={action}>
      SkillTester answered, and lists nothing {view.search ? `for “${view.search}”` : "with these filters"}. Most skills
      have not been benchmarked, which says nothing about their quality.
    </EmptyState>
  );
}

export function CatalogueResults({ view, page, scoresOf }: CatalogueResultsProps): ReactNode {
  if (page.items.length === 0) {
    return (
      <Card className="mt-3">
        <NoResults view={view} />
      </Card>
    );
  }
  const pages = page.total_pages ?? undefined;
  return (
    <>
      <p className="flex flex-wrap justify-between gap-x-6 gap-y-1 px-1 pt-5 pb-3 text-sm text-muted">
        <b className="font-semibold text-ink">{typeof page.count === "number" && count(page.count, "skill")}</b>
        Utility 50 means that the agent does as well without the skill. Above 50, the skill helps.
      </p>
      <ul aria-label="Skills" className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {page.items.map((item, index) => (
          <Entry key={index} item={item} scores={scoresOf(item)} />
        ))}
      </ul>
      <Pager
        page={view.page}
        pages={pages}
        hasNext={page.has_next ?? view.page < (pages ?? 0)}
        linkTo={(target) => ({ href: catalogueLink({ ...view, page: target }) })}
      />
    </>
  );
}
