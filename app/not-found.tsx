import type { ReactNode } from "react";
import { ProblemPage } from "@/components/ui/problem-page";

export default function NotFound(): ReactNode {
  return (
    <ProblemPage
      error={{ status: 404, message: "There is no page at this address. Check the link for a missing character." }}
    />
  );
}
