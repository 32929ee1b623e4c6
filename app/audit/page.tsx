import { Coins, Shapes, ShieldAlert, Wrench } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { firstOf, type Query } from "@/app/_shared/query";
import { AuditForm } from "@/components/collection/audit-form";
import { Intro } from "@/components/home/intro";
import { Highlights } from "@/components/ui/highlights";
import { formatNumber } from "@/lib/model/words";
import { LIMITS } from "@/lib/model/limits";

export const metadata: Metadata = {
  title: "Audit a collection",
  description: "Check every Agent Skill in a repository, a marketplace or a folder at once.",
};

const HIGHLIGHTS = [
  { Icon: ShieldAlert, title: "Which ones fail", text: "Serious security findings and invalid files come first." },
  { Icon: Wrench, title: "Which need work", text: "Ranked by the points that their best fixes would gain." },
  { Icon: Shapes, title: "Which collide", text: "Shadowed names, and descriptions that compete for requests." },
  { Icon: Coins, title: "What they cost", text: "The tokens that their descriptions take in every conversation." },
];

export default async function AuditPage({ searchParams }: { searchParams: Promise<Query> }): Promise<ReactNode> {
  return (
    <>
      <div className="rounded-[1.75rem] bg-lacquer p-2">
        <div className="lacquer rounded-tile">
          <Intro title="Audit a whole collection">
            Every skill in a repository, a marketplace, a site or a folder gets its own report. One download, up to{" "}
            {formatNumber(LIMITS.skillsPerCollection)} skills.
          </Intro>
        </div>
        <AuditForm preset={firstOf(await searchParams, "input")?.trim() ?? ""} />
      </div>
      <Highlights title="What an audit shows" items={HIGHLIGHTS} />
    </>
  );
}
