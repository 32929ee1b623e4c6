import type { Metadata } from "next";
import { headers } from "next/headers";
import { cache, type ReactNode } from "react";
import { attempt } from "@/app/_shared/attempt";
import { shareMetadata, UNLISTED } from "@/app/_shared/share-metadata";
import { displayName } from "@/components/collection/skill-name";
import { DeleteControl } from "@/components/forms/delete-control";
import { ButtonLink } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { PageHeader } from "@/components/ui/page-header";
import { PrintButton } from "@/components/ui/print-button";
import { ProblemPage } from "@/components/ui/problem-page";
import { ImportedReport } from "@/components/viewer/imported-report";
import { formatDate } from "@/lib/model/words";
import { getServices } from "@/lib/server/services";
import { siteUrl } from "@/lib/server/site-url";

interface Props {
  params: Promise<{ id: string }>;
}

const loadImport = cache((id: string) => attempt(() => getServices().imports.get(id)));

/** A link preview repeats none of the import's verdict or score, which could pass for Skillbento's own. */
export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { value } = await loadImport((await params).id);
  if (!value) return { title: "No such import", ...UNLISTED };
  return shareMetadata({
    title: `Imported, not evaluated here: ${displayName(value.bento.meta.skillName)}`,
    description: "Bento JSON that someone shared. Skillbento has checked none of its claims.",
    path: `/view/${value.id}`,
    visibility: "unlisted",
  });
}

export default async function ImportPage({ params }: Props): Promise<ReactNode> {
  const { value, error } = await loadImport((await params).id);
  if (error) return <ProblemPage error={error} />;
  const actions = (
    <>
      <DeleteControl kind="import" id={value.id} />
      <PrintButton size="small" />
      <CopyButton text={`${siteUrl(await headers())}/view/${value.id}`} label="Copy link" size="small" />
      <ButtonLink href="/" size="small" look="primary">
        Check the real skill
      </ButtonLink>
    </>
  );
  return (
    <>
      <PageHeader title="Imported report" actions={actions}>
        Someone shared this JSON on {formatDate(value.createdAt)}. Skillbento only draws it, and has not seen the skill.
      </PageHeader>
      <ImportedReport report={value.bento} />
    </>
  );
}
