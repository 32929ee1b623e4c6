import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RuleCatalogue } from "@/components/rules/rule-catalogue";
import { Card } from "@/components/ui/card";
import { InlineText } from "@/components/ui/inline-text";
import { PageHeader } from "@/components/ui/page-header";
import { INTEGRITY_ENTRIES, SECURITY_ENTRIES } from "./entries";

export const metadata: Metadata = {
  title: "Rules",
  description: "Every security and integrity rule, with why it matters, the fix, and what it flags and allows.",
};

const KINDS = {
  Hostile: "It works against the person who installs it. A high finding fails the skill.",
  Unsafe: "A vulnerability, whatever its excuse. A high finding fails the skill.",
  Capability: "A plain fact about what the skill can do. It never fails a skill.",
};

const SEVERITIES = {
  Error: "An agent that follows the skill will hit it. The answer becomes “Has faults”.",
  Warning: "It depends on the client, the computer or the project, or the text leaves room for doubt.",
};

function Legend({ terms, note }: { terms: Record<string, string>; note: string }): ReactNode {
  return (
    <Card>
      <dl className="grid grid-cols-1 gap-x-8 gap-y-3 text-sm md:auto-cols-fr md:grid-flow-col md:grid-cols-none">
        {Object.entries(terms).map(([term, meaning]) => (
          <div key={term}>
            <dt className="font-display text-lg font-bold">{term}</dt>
            <dd className="text-muted">{meaning}</dd>
          </div>
        ))}
      </dl>
      <p className="mt-4 border-t border-line pt-4 text-sm text-muted">
        <InlineText text={note} />
      </p>
    </Card>
  );
}

export default function RulesPage(): ReactNode {
  return (
    <>
      <PageHeader title="Rules">
        Skillbento reads a skill with {SECURITY_ENTRIES.length}{" "}
        <a href="#security" className="link">
          security rules
        </a>{" "}
        and {INTEGRITY_ENTRIES.length}{" "}
        <a href="#integrity" className="link">
          integrity rules
        </a>
        , and runs nothing. Each shows the worst that it can report, and its examples are its tests. A clean result
        means that nothing was found, not that a skill is safe.
      </PageHeader>
      <RuleCatalogue id="security" title="Security: is it safe?" rules={SECURITY_ENTRIES}>
        <Legend
          terms={KINDS}
          note="An author can explain a finding with a comment on its line or the one above: `skillbento-allow <rule id>: <reason>`. The report shows the reason, and the verdict stays the same."
        />
      </RuleCatalogue>
      <RuleCatalogue id="integrity" title="Integrity: will it work?" rules={INTEGRITY_ENTRIES}>
        <Legend
          terms={SEVERITIES}
          note="`skillbento fix` and the editor make the repairs that need no judgement, and show each as a diff."
        />
      </RuleCatalogue>
    </>
  );
}
