import { Coins, Shapes, ShieldAlert, Wrench } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { firstOf, type Query } from "@/app/_shared/query";
import { UNLISTED } from "@/app/_shared/share-metadata";
import { AuditForm } from "@/components/collection/audit-form";
import { Intro } from "@/components/home/intro";
import { Highlights } from "@/components/ui/highlights";
import { formatNumber } from "@/lib/model/words";
import { LIMITS } from "@/lib/model/limits";

interface Props {
  searchParams: Promise<Query>;
}

export async function generateMetadata({ searchParams }: Props): Promise<Metadata> {
  // Whoever has a job's id can cancel the audit and delete its result.
  const isJob = firstOf(await searchParams, "job") !== undefined;
  return {
    title: "Audit a collection",
    description: "Check every Agent Skill in a repository, a marketplace or a folder at once.",
    ...(isJob && UNLISTED),
  };
}

const HIGHLIGHTS = [
  { Icon: ShieldAlert, title: "Which to install", text: "An answer for each skill, with the gravest first." },
  { Icon: Wrench, title: "Which need work", text: "The weakest writing, and the first fix for each." },
  { Icon: Shapes, title: "Which collide", text: "Shadowed names, and descriptions that compete for requests." },
  { Icon: Coins, title: "What they cost", text: "The tokens that their descriptions take in every conversation." },
];

export default async function AuditPage({ searchParams }: Props): Promise<ReactNode> {
  const query = await searchParams;
  return (
    <>
      <div className="rounded-[1.75rem] bg-lacquer p-2">
        <div className="lacquer rounded-tile">
          <Intro title="Audit a whole collection">
            Every skill in a repository, a marketplace, a site or a folder gets its own report. One download, up to{" "}
            {formatNumber(LIMITS.skillsPerCollection)} skills.
          </Intro>
        </div>
        <AuditForm preset={firstOf(query, "input")?.trim() ?? ""} jobId={firstOf(query, "job")} />
      </div>
      <Highlights title="What an audit shows" items={HIGHLIGHTS} />
    </>
  );
}
