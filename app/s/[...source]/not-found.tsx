import type { ReactNode } from "react";
import { ProblemPage } from "@/components/ui/problem-page";

export default function NoHistory(): ReactNode {
  const message =
    "Nobody has checked this source here yet, or its reports were deleted. A history starts with the first check of a skill in a public repository or registry.";
  return <ProblemPage error={{ status: 404, message }} />;
}
