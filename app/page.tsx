import type { ReactNode } from "react";
import { Checker } from "@/components/home/checker";
import { Contents } from "@/components/home/contents";
import { Intro } from "@/components/home/intro";
import { RecentList } from "@/components/home/recent-list";
import { Notice } from "@/components/ui/notice";
import { EXAMPLES } from "@/lib/examples/examples";
import { firstOf, type Query } from "./_shared/query";

export default async function HomePage({ searchParams }: { searchParams: Promise<Query> }): Promise<ReactNode> {
  const wasDeleted = firstOf(await searchParams, "deleted") !== undefined;
  const intro = (
    <Intro title="Should you install that skill?">
      Paste an Agent Skill from GitHub, GitLab, skills.sh, ClawHub or SkillMD. Get a plain answer in seconds, with the
      lines behind it. There is no login and no API key.
    </Intro>
  );
  return (
    <>
      {wasDeleted && (
        <Notice tone="success" className="mb-3">
          Deleted. Its link no longer works.
        </Notice>
      )}
      <Checker intro={intro} examples={EXAMPLES} />
      <Contents />
      <RecentList />
    </>
  );
}
