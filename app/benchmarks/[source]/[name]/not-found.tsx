import { FlaskConicalOff } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";

export default function NoBenchmark(): ReactNode {
  const action = <ButtonLink href="/benchmarks">Search the catalogue</ButtonLink>;
  return (
    <>
      <PageHeader title="Benchmark" />
      <Card className="mt-3">
        <EmptyState icon={FlaskConicalOff} title="Not tested" action={action}>
          SkillTester has no result under this source and name. Check both.
        </EmptyState>
      </Card>
    </>
  );
}
