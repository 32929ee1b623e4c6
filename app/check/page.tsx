import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Checker } from "@/components/home/checker";
import { ProblemPage } from "@/components/ui/problem-page";
import { fitChoiceFrom } from "@/lib/server/fit-query";
import { attempt } from "../_shared/attempt";
import { firstOf, type Query } from "../_shared/query";
import { UNLISTED } from "../_shared/share-metadata";

export const metadata: Metadata = { title: "Check a skill", ...UNLISTED };

/** The browser starts the check, so that a crawler or a link preview stores nothing. */
export default async function CheckPage({ searchParams }: { searchParams: Promise<Query> }): Promise<ReactNode> {
  const query = await searchParams;
  const input = firstOf(query, "input");
  if (!input?.trim()) redirect("/");
  const { value: choice, error } = await attempt(async () => fitChoiceFrom(query));
  if (error) return <ProblemPage error={error} />;

  const isOn = (flag: string): boolean => ["", "1", "true"].includes(firstOf(query, flag) ?? "false");
  const options = { ...choice, strictGates: isOn("strictGates"), pointers: isOn("pointers"), lookup: isOn("lookup") };
  return <Checker preset={{ input, skill: firstOf(query, "skill"), options }} />;
}
