import { Coins, Radar, Scale, ShieldCheck } from "lucide-react";
import type { Metadata } from "next";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { attempt } from "@/app/_shared/attempt";
import { type Query, searchParamsOf } from "@/app/_shared/query";
import { UNLISTED } from "@/app/_shared/share-metadata";
import { CompareForm } from "@/components/compare/compare-form";
import { ComparisonView } from "@/components/compare/comparison-view";
import { compareLink, idsFrom, repeatsReport, reportIdIn } from "@/components/compare/report-ids";
import { ButtonLink } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { Highlights } from "@/components/ui/highlights";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { PrintButton } from "@/components/ui/print-button";
import { compareSkills } from "@/lib/audit/compare-skills";
import { MAX_COMPARED, MIN_COMPARED } from "@/lib/model/comparison";
import { getServices } from "@/lib/server/services";
import { siteUrl } from "@/lib/server/site-url";

// The address holds the ids of reports that may be unlisted.
export const metadata: Metadata = { title: "Compare skills", ...UNLISTED };

const HIGHLIGHTS = [
  {
    Icon: Scale,
    title: "A plain answer",
    text: "Which to install: by what was found in each, and then by its writing.",
  },
  { Icon: Radar, title: "Both rubrics", text: "Twelve dimensions, drawn over one another." },
  {
    Icon: ShieldCheck,
    title: "Security and needs",
    text: "Findings, hosts, programs and the access that each requires.",
  },
  {
    Icon: Coins,
    title: "Cost and benchmark",
    text: "Tokens when it loads, and SkillTester's result where one exists.",
  },
];

export default async function ComparePage({ searchParams }: { searchParams: Promise<Query> }): Promise<ReactNode> {
  const query = searchParamsOf(await searchParams);
  const site = siteUrl(await headers());
  const ids = idsFrom(query);
  const added = query.getAll("add").filter((text) => text.trim() !== "");
  const addedIds = added.map((text) => reportIdIn(text, new URL(site).host));
  if (added.length > 0 && addedIds.every((id) => id !== null)) redirect(compareLink([...ids, ...addedIds]));

  const loads = await Promise.all(ids.slice(0, MAX_COMPARED).map((id) => attempt(() => getServices().reports.get(id))));
  const reports = loads.flatMap(({ value }) => value ?? []);
  const problems = loads.flatMap(({ error }, position) => (error ? `Skill ${position + 1}: ${error.message}` : []));
  if (repeatsReport(query)) problems.push("The same report was given more than once. It is listed here once.");
  if (ids.length > MAX_COMPARED) {
    problems.push(`The address names ${ids.length} reports. Only the first ${MAX_COMPARED} are compared.`);
  }
  const comparison = reports.length < MIN_COMPARED ? null : compareSkills(reports.map(({ evaluation }) => evaluation));
  const chosen = reports.map(({ id, evaluation }, at) => ({
    id,
    name: comparison?.labels[at] ?? evaluation.skill.name,
  }));
  const form = <CompareForm chosen={chosen} pending={added} />;
  const actions = comparison && (
    <>
      <ButtonLink href="#skills" size="small">
        Add or remove
      </ButtonLink>
      <PrintButton size="small" className="max-sm:hidden noscript:hidden" />
      <CopyButton text={site + compareLink(chosen.map(({ id }) => id))} label="Copy link" look="primary" size="small" />
    </>
  );

  return (
    <>
      <PageHeader title="Compare skills" actions={actions}>
        {!comparison && "Paste two to four links or install commands. Each gets its own report, and they meet here."}
      </PageHeader>
      {problems.map((problem) => (
        <Notice key={problem} tone="warning" className="mb-3">
          {problem}
        </Notice>
      ))}
      {comparison ? (
        <div className="grid grid-cols-1 gap-3">
          <ComparisonView reports={reports} comparison={comparison} />
          {form}
        </div>
      ) : (
        <>
          {form}
          <Highlights title="What a comparison shows" items={HIGHLIGHTS} />
        </>
      )}
    </>
  );
}
