import type { BlockDraft } from "@/lib/bento/make-block";
import type { Item, Panel } from "@/lib/bento/panels";
import type { RuledFinding, RulesReport } from "@/lib/model/oversight";
import { count } from "@/lib/model/words";

const VIOLATIONS_SHOWN = 20;
const EXCLUDED_SHOWN = 8;

function itemOf({ skill, rule, title, file, line }: RuledFinding, rest: Pick<Item, "text" | "tone">): Item {
  return { title, tag: skill, rule, citations: [{ file, line }], ...rest };
}

/** An excuse is never folded away. */
function inFull(items: Item[]): Panel[] {
  return items.length === 0 ? [] : [{ kind: "items", items, shown: items.length }];
}

function violationsDraft({ violations }: RulesReport): BlockDraft {
  const items = violations.map((violation) => itemOf(violation, { text: violation.message, tone: "error" }));
  return {
    id: "rule-violations",
    type: "issue",
    level: "critical",
    why: "The team's rules do not allow it",
    size: "expanded",
    tone: "error",
    icon: "octagon-pause",
    label: "Not allowed",
    headline: count(violations.length, "rule violation"),
    panels: [{ kind: "items", items, shown: VIOLATIONS_SHOWN }],
  };
}

function expiredDraft({ expired }: RulesReport): BlockDraft {
  const items = expired.map((finding) =>
    itemOf(finding, { text: `Expired on ${finding.expires}. The reason was: ${finding.reason}`, tone: "warning" }),
  );
  return {
    id: "expired-acceptances",
    type: "issue",
    level: "notable",
    why: "These findings count again",
    tone: "warning",
    icon: "alert-triangle",
    label: "Expired",
    headline: count(expired.length, "finding is no longer accepted", "findings are no longer accepted"),
    panels: inFull(items),
  };
}

function obeyedDraft({ file, accepted, excluded, notes }: RulesReport): BlockDraft {
  const items = accepted.map((finding) => {
    const until = finding.expires ? ` until ${finding.expires}` : "";
    return itemOf(finding, { text: `Accepted${until}: ${finding.reason}` });
  });
  const more = excluded.length > EXCLUDED_SHOWN ? `, and ${excluded.length - EXCLUDED_SHOWN} more` : "";
  const leftOut = excluded.length > 0 ? [`Left out: ${excluded.slice(0, EXCLUDED_SHOWN).join(", ")}${more}.`] : [];
  return {
    id: "team-rules",
    type: "insight",
    level: "normal",
    why: "What the team has decided",
    size: accepted.length > 0 ? "expanded" : "default",
    tone: "neutral",
    icon: "stamp",
    label: "Rules",
    headline: accepted.length > 0 ? count(accepted.length, "accepted finding") : "No finding is accepted",
    detail: `This run obeyed ${file}.`,
    panels: [...inFull(items), ...[...leftOut, ...notes].map((text): Panel => ({ kind: "text", text }))],
  };
}

export function rulesDrafts(report: RulesReport): BlockDraft[] {
  return [
    ...(report.violations.length > 0 ? [violationsDraft(report)] : []),
    ...(report.expired.length > 0 ? [expiredDraft(report)] : []),
    obeyedDraft(report),
  ];
}
