import type { Advice, FailurePattern, Fix } from "@/lib/model/quality";
import type { Assessment } from "./assessment";
import { headingsOf, largestSections, type Diagnosis } from "./failure-patterns";
import { rankFixes } from "./rank-fixes";

function expertAnswer({ knowledge, sections, profile }: Diagnosis): string {
  const expert = headingsOf(largestSections(sections.filter(({ type }) => type === "expert")).slice(0, 2));
  const mostOfAll = expert ? `, above all in ${expert}` : "";
  if (profile.facts.isHollow) return "No: next to nothing in it is knowledge of a subject.";
  if (knowledge >= 14) return `Yes: much of it reads as knowledge that comes only from experience${mostOfAll}.`;
  if (knowledge >= 11) return `Probably: it holds specifics that a model would not know unaided${mostOfAll}.`;
  if (knowledge >= 7 && expert)
    return `Only in part: there is some real knowledge in ${expert}, but a model knows much of the rest.`;
  if (profile.values["exact-names"] >= 0.25 && profile.values["library-code"] < 0.35)
    return "No: it gives useful names, values or commands, but little of the judgment that takes years to learn.";
  return "No: it mostly restates what a capable model already knows.";
}

function criticalIssues({ subject, profile }: Diagnosis, patterns: FailurePattern[], fixes: Fix[]): Advice["critical"] {
  const isCritical = ({ id }: FailurePattern): boolean =>
    (id === "invisible" && profile.facts.isReadable) ||
    (id === "dump" && subject.lines > 800) ||
    (id === "tutorial" && profile.facts.isPrimer);
  const titles: Record<string, string | false> = {
    invisible: "An agent will rarely choose it",
    dump: "It floods the context",
    tutorial: "It teaches what a model already knows",
    "add-missing-files": "It points to files that are not there",
    "replace-padding": profile.facts.isHollow && "It holds no subject knowledge",
  };
  return [
    ...fixes,
    ...patterns
      .filter(isCritical)
      .map(({ id, message, fix, evidence }) => ({ id, detail: `${message} ${fix}`, evidence })),
  ].flatMap(({ id, detail, evidence }) => {
    const title = titles[id];
    return title ? { title, detail, evidence } : [];
  });
}

export function advise(diagnosis: Diagnosis, assessment: Assessment, patterns: FailurePattern[]): Advice {
  const fixes = rankFixes(diagnosis, assessment);
  return { expertAnswer: expertAnswer(diagnosis), critical: criticalIssues(diagnosis, patterns, fixes), fixes };
}
