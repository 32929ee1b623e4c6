import type { Metadata } from "next";
import { headers } from "next/headers";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { failureIn } from "@/app/_shared/page-failure";
import { UNLISTED } from "@/app/_shared/share-metadata";
import { ProblemPage } from "@/components/ui/problem-page";

export const metadata: Metadata = { title: "Please wait", ...UNLISTED };

/** The proxy shows this in place of a page that a limit keeps from being drawn. */
export default async function LimitPage(): Promise<ReactNode> {
  return <ProblemPage error={failureIn(await headers()) ?? notFound()} />;
}
