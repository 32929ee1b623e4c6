import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RuleCatalogue } from "@/components/rules/rule-catalogue";
import { Card } from "@/components/ui/card";
import { InlineText } from "@/components/ui/inline-text";
import { PageHeader } from "@/components/ui/page-header";
import { SECURITY_RULES } from "@/lib/security/rules";

export const metadata: Metadata = {
  title: "Security rules",
  description: "Every rule of the security scan, with why it matters, the fix, and what it flags and allows.",
};

const KINDS = {
  Hostile: "It works against the person who installs it. A high finding fails the skill.",
  Unsafe: "A vulnerability, whatever its excuse. A high finding fails the skill.",
  Capability: "A plain fact about what the skill can do. It never fails a skill.",
};

export default function RulesPage(): ReactNode {
  return (
    <>
      <PageHeader title="Security rules">
        The scan reads a skill with these {SECURITY_RULES.length} rules and runs nothing. Each shows the worst that it
        can report, and its examples are its tests. A clean result means that nothing was found, not that a skill is
        safe.
      </PageHeader>
      <Card>
        <dl className="grid grid-cols-1 gap-x-8 gap-y-3 text-sm md:grid-cols-3">
          {Object.entries(KINDS).map(([kind, meaning]) => (
            <div key={kind}>
              <dt className="font-display text-lg font-bold">{kind}</dt>
              <dd className="text-muted">{meaning}</dd>
            </div>
          ))}
        </dl>
        <p className="mt-4 border-t border-line pt-4 text-sm text-muted">
          <InlineText text="An author can explain a finding with a comment on its line or the one above: `skillbento-allow <rule id>: <reason>`. The report shows the reason, and the verdict stays the same." />
        </p>
      </Card>
      <RuleCatalogue rules={SECURITY_RULES} />
    </>
  );
}
