import { Download, Globe, Link2, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import type { Fact } from "@/lib/bento/panels";
import type { Block } from "@/lib/bento/schema";
import { formatDate } from "@/lib/model/words";
import { gravestOf, isAtLeastAsGrave } from "@/lib/model/answer-levels";
import type { CollectionSummary } from "@/lib/model/collection";
import type { Plugin } from "@/lib/model/plugin";
import type { StoredCollection } from "@/lib/model/report";
import { DeleteControl } from "../forms/delete-control";
import { BlockGrid } from "../report/block-grid";
import { Glance } from "../report/glance";
import { ButtonLink } from "../ui/button";
import { CopyButton } from "../ui/copy-button";
import { Fold } from "../ui/fold";
import { PrintButton } from "../ui/print-button";
import { GradeDistribution } from "./grade-distribution";
import { InventoryList } from "./inventory-list";
import { PluginList } from "./plugin-list";
import { displayName } from "./skill-name";
import { SkillTable } from "./skill-table";
import { summarySlots } from "./summary-lists";
import { tableRows, type TableView } from "./table-view";

interface CollectionViewProps {
  collection: StoredCollection;
  summary: CollectionSummary;
  headline: string;
  facts: Fact[];
  blocks: Block[];
  /** Set when the descriptions are more than an agent lists. */
  budgetWarning?: string;
  tableView: TableView;
  site: string;
}

function Toolbar({
  collection: { id, visibility },
  site,
}: Pick<CollectionViewProps, "collection" | "site">): ReactNode {
  const Icon = visibility === "public" ? Globe : Link2;
  return (
    <div className="flex flex-wrap items-center gap-2 print:hidden">
      <p className="mr-auto flex items-center gap-1.5 px-2 text-[0.8125rem] text-muted max-md:hidden">
        <Icon size={14} />
        {visibility === "public"
          ? "Public: it came from a public source"
          : "Unlisted: only people with the link can see it"}
      </p>
      {["csv", "json"].map((format) => (
        <ButtonLink key={format} href={`/api/collections/${id}?format=${format}`} download size="small">
          <Download size={15} />
          {format.toUpperCase()}
        </ButtonLink>
      ))}
      <CopyButton text={`${site}/c/${id}`} label="Copy link" look="primary" size="small" className="max-md:ml-auto" />
    </div>
  );
}

function Lid({ collection: { origin, createdAt }, summary, headline, facts }: CollectionViewProps): ReactNode {
  const label = displayName(origin.label);
  return (
    <section className="lacquer @container rounded-[1.75rem] p-2 print:break-inside-avoid print:border print:border-line">
      <div className="grid grid-cols-1 items-end gap-x-12 gap-y-6 p-3 @xl:p-7 @4xl:grid-cols-[minmax(0,1fr)_26rem]">
        <div className="grid grid-cols-1 gap-3 self-center">
          <p className="flex flex-wrap gap-x-4 gap-y-0.5 text-[0.8125rem] text-muted">
            <span className="font-medium text-ink">Collection</span>
            {origin.commit && <span className="font-mono text-xs leading-5">commit {origin.commit.slice(0, 7)}</span>}
            <span>{formatDate(createdAt)}</span>
            {origin.url?.startsWith("https://") && (
              <a href={origin.url} rel="nofollow noreferrer" className="underline decoration-ink/30 underline-offset-3">
                Source<span className="hidden print:inline"> ({origin.url})</span>
              </a>
            )}
          </p>
          <h1
            className={`font-display leading-[1.02] font-bold tracking-tight text-balance ${label.length > 22 ? "text-2xl @3xl:text-[2.75rem]" : "text-[2rem] @3xl:text-6xl"}`}
          >
            {label}
          </h1>
          <p>
            <b className="block font-display text-xl font-bold @xl:text-2xl">{headline}</b>
            {summary.medianGrade !== null && (
              <span className="text-sm text-muted">
                The median grade for their writing is {summary.medianGrade} of 120.
              </span>
            )}
          </p>
        </div>
        {summary.evaluated > 0 && <GradeDistribution letters={summary.letters} />}
      </div>
      <Glance facts={facts} />
    </section>
  );
}

/** A harmful hook must not lie below tiles on how well the skills are written. */
function arePluginsGravest(plugins: Plugin[], { objections: [gravestSkill] }: CollectionSummary): boolean {
  const ofPlugins = gravestOf(plugins.map(({ answer }) => answer.level));
  return !isAtLeastAsGrave(gravestSkill?.digest.answer.level ?? "clear", ofPlugins);
}

/** The inventory's block has a table for exports. The page draws a list with links and buttons in its place. */
function Tiles({ collection, summary, blocks, budgetWarning }: CollectionViewProps): ReactNode {
  const { skills, overlaps, oversight } = collection;
  const slots = new Map(summarySlots(summary, overlaps, budgetWarning));
  slots.set("inventory", <InventoryList inventory={oversight?.inventory ?? []} skills={skills} />);
  const drawn = blocks.map((block) => (block.id === "inventory" ? { ...block, panels: [] } : block));
  return <BlockGrid blocks={drawn} slots={slots} />;
}

export function CollectionView(props: CollectionViewProps): ReactNode {
  const { collection, summary, blocks, tableView, site } = props;
  const { id, origin, skills, overlaps, plugins = [] } = collection;
  const pluginsLead = arePluginsGravest(plugins, summary);
  return (
    <div className="grid grid-cols-1 gap-3 print:block print:space-y-3">
      <Toolbar collection={collection} site={site} />
      <Lid {...props} />
      {pluginsLead && <PluginList plugins={plugins} />}
      {blocks.length > 0 && <Tiles {...props} />}
      {!pluginsLead && <PluginList plugins={plugins} />}
      {skills.length > 0 && (
        <SkillTable rows={tableRows(skills, summary.duplicates, overlaps)} initialView={tableView} />
      )}
      {origin.notes.length > 0 && (
        <Fold summary="Notes on the source" open className="px-2">
          {origin.notes.map(({ message }, index) => (
            <p key={index} className="text-muted">
              {message}
            </p>
          ))}
        </Fold>
      )}
      <div className="flex flex-wrap items-center gap-2 print:hidden">
        {origin.checkAgainInput && (
          <ButtonLink
            href={`/audit?${new URLSearchParams({ input: origin.checkAgainInput })}`}
            rel="nofollow"
            size="small"
          >
            <RefreshCw size={15} />
            Audit again
          </ButtonLink>
        )}
        <PrintButton size="small" />
        <div className="sm:ml-auto">
          <DeleteControl kind="collection" id={id} />
        </div>
      </div>
      <p className="hidden text-xs text-muted print:block">{`${site}/c/${id}`}</p>
    </div>
  );
}
