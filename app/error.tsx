"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { ProblemPage } from "@/components/ui/problem-page";

export default function ErrorPage(): ReactNode {
  return (
    <ProblemPage
      error={{ status: 500, message: "Something went wrong on the server. Nothing that you saved is lost." }}
    >
      <Button onClick={() => window.location.reload()}>Try again</Button>
    </ProblemPage>
  );
}
