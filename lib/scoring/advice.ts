import { citeSome } from "@/lib/checks/content/cite";
import { isLoneFile } from "@/lib/checks/content/companions";
import { SIGNALS } from "@/lib/checks/signals/signals";
import type { Advice, FailurePattern, Fix } from "@/lib/model/quality";
import type { Assessment } from "./assessment";
import { exactGrade, type Profile } from "./estimate";
import { headingsOf, largestSections, orphanEvidence, type Diagnosis } from "./failure-patterns";
import { CONTENT_REMEDIES } from "./remedies/content";
import { DESCRIPTION_REMEDIES } from "./remedies/description";
import { LAYOUT_REMEDIES } from "./remedies/layout";
import type { Proposal } from "./remedies/remedy";
import { tenths } from "@/lib/model/words";

const REMEDIES = Object.entries({ ...DESCRIPTION_REMEDIES, ...LAYOUT_REMEDIES, ...CONTENT_REMEDIES });
/** Plain faults, worth mending however few points they bring. */
const DEFECTS = new Set(["repair-frontmatter", "add-missing-files", "link-orphans", "fill-skeletons"]);
const SHARES_OF_TEXT = ["guidance", "tool-advice", "warning-share"] as const;
const SMALLEST_GAIN = 0.3;

function afterFix(
  { improves = [], settles = [], cuts = 0, isOpenEnded, facts }: Proposal,
  { profile, model }: Assessment,
): Profile {
  const values = { ...profile.values };
  for (const id of SHARES_OF_TEXT) values[id] = Math.min(1, values[id] / (1 - cuts));
  for (const id of improves) {
    const goal = (SIGNALS[id].effect === "helps" ? Math.max : Math.min)(values[id], model.strongValues[id]);
    values[id] = isOpenEnded ? (values[id] + goal) / 2 : goal;
  }
  for (const id of settles) values[id] = Number(SIGNALS[id].effect === "helps");
  return { values, facts: { ...profile.facts, ...facts } };
}

/** Each fix is priced alone, by scoring the skill again as if it had been made. */
function rankFixes(diagnosis: Diagnosis, assessment: Assessment): Fix[] {
  const { main } = diagnosis.subject.skill;
  const now = exactGrade(assessment.profile, assessment.formulas);
  return REMEDIES.flatMap(([id, propose]): Fix[] => {
    const proposal = propose(diagnosis);
    if (!proposal) return [];
    const gain = Math.max(0, tenths(exactGrade(afterFix(proposal, assessment), assessment.formulas) - now));
    if (gain < SMALLEST_GAIN && !DEFECTS.has(id)) return [];
    const evidence = id === "link-orphans" ? orphanEvidence(diagnosis) : citeSome(main, proposal.places);
    return [{ id, title: proposal.title, detail: proposal.detail, gain, evidence }];
  }).sort((left, right) => right.gain - left.gain);
}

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
    "add-missing-files": !isLoneFile(subject.skill) && "It points to files that are not there",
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
