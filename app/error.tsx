"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { ProblemPage, SERVER_FAULT } from "@/components/ui/problem-page";

export default function ErrorPage(): ReactNode {
  return (
    <ProblemPage error={SERVER_FAULT}>
      <Button onClick={() => window.location.reload()}>Try again</Button>
    </ProblemPage>
  );
}
