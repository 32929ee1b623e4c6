import { citeSome } from "@/lib/checks/content/cite";
import { readSkill } from "@/lib/checks/content/reading";
import { SIGNALS } from "@/lib/checks/signals/signals";
import type { Fix } from "@/lib/model/quality";
import { observe, type Assessment } from "./assessment";
import { applyEdits, type SectionEdit } from "./edits";
import { exactGrade, shownGrade } from "./estimate";
import { orphanEvidence, type Diagnosis } from "./failure-patterns";
import { CONTENT_REMEDIES } from "./remedies/content";
import { DESCRIPTION_REMEDIES } from "./remedies/description";
import { LAYOUT_REMEDIES } from "./remedies/layout";
import type { Proposal } from "./remedies/remedy";

const REMEDIES = Object.entries({ ...DESCRIPTION_REMEDIES, ...LAYOUT_REMEDIES, ...CONTENT_REMEDIES });
/** These stop the skill from loading or working as written. */
const FAULTS = new Set(["repair-frontmatter", "add-missing-files"]);
/** Worth mending however little they move the grade. */
const DEFECTS = new Set([...FAULTS, "link-orphans", "fill-skeletons", "draw-limits"]);
const LEAST_WORTH = 0.3;

/** What the grade of a report would change by. */
function measuredGain(edits: SectionEdit[], { subject, profile, formulas, model, everydayStems }: Assessment): number {
  const edited = observe(readSkill(applyEdits(subject.skill, edits)), everydayStems);
  return shownGrade(edited.profile, model.formulas[edited.subject.language.depth]) - shownGrade(profile, formulas);
}

/** How much a fix could matter if its author wrote it well. A guess, so it is never shown. */
function likelyWorth({ improves = [], settles = [], isOpenEnded, facts }: Proposal, assessment: Assessment): number {
  const { profile, model, formulas } = assessment;
  const values = { ...profile.values };
  for (const id of improves) {
    const goal = (SIGNALS[id].effect === "helps" ? Math.max : Math.min)(values[id], model.strongValues[id]);
    values[id] = isOpenEnded ? (values[id] + goal) / 2 : goal;
  }
  for (const id of settles) values[id] = Number(SIGNALS[id].effect === "helps");
  return exactGrade({ values, facts: { ...profile.facts, ...facts } }, formulas) - exactGrade(profile, formulas);
}

/** Faults, then the edits that were measured, then the rest. An edit that lowers the grade is never advised. */
export function rankFixes(diagnosis: Diagnosis, assessment: Assessment): Fix[] {
  const { skill, isPartial } = diagnosis.subject;
  const ranked = REMEDIES.flatMap(([id, propose]) => {
    const proposal = propose(diagnosis);
    if (!proposal) return [];
    const { title, places, edits } = proposal;
    const measured = edits && !isPartial ? measuredGain(edits, assessment) : 0;
    const detail = measured < 0 ? proposal.detailIfHarmful : proposal.detail;
    const worth = likelyWorth(proposal, assessment);
    if (detail === undefined || (!edits && worth < LEAST_WORTH && !DEFECTS.has(id))) return [];
    const evidence = id === "link-orphans" ? orphanEvidence(diagnosis) : citeSome(skill.main, places);
    const fix: Fix = {
      id,
      kind: FAULTS.has(id) ? "fault" : "style",
      title,
      detail,
      gain: Math.max(0, measured),
      evidence,
    };
    return { fix, worth, isFault: Number(FAULTS.has(id)) };
  });
  return ranked
    .sort((left, right) => right.isFault - left.isFault || right.fix.gain - left.fix.gain || right.worth - left.worth)
    .map(({ fix }) => fix);
}
