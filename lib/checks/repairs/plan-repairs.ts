import type { PackageFile, SkillContent } from "@/lib/model/package";
import type { PlannedRepair, RepairedFile, RepairPlan } from "@/lib/model/repairs";
import type { SyntaxTrees } from "@/lib/skill/scripts/syntax-trees";
import { applyChanges, savedText } from "./apply-changes";
import { fileDiff } from "./file-diff";
import type { Mend, TextEdit } from "./mend";
import { surveySkill, type OfferedMend, type Survey } from "./survey";

export interface RepairChoice {
  /** The ids of the repairs to make; all by default. */
  only?: string[];
  /** Files that must stay as they are. */
  keep?: string[];
}

type Step = OfferedMend & { id: string };

/** One repair can bring the next to light, as when the frontmatter is first moved and then quoted. */
const MAX_ROUNDS = 8;

function overlap(left: TextEdit, right: TextEdit): boolean {
  if ("column" in left && "column" in right) {
    return (
      left.line === right.line && left.column < right.column + right.length && right.column < left.column + left.length
    );
  }
  const lastOf = (edit: TextEdit): number => ("endLine" in edit ? edit.endLine : edit.line);
  return left.line <= lastOf(right) && right.line <= lastOf(left);
}

function collide({ file, change }: Mend, other: Mend): boolean {
  if (file !== other.file || change.kind !== other.change.kind) return false;
  const others = other.change.kind === "edit" ? other.change.edits : [];
  return change.kind !== "edit" || change.edits.some((edit) => others.some((each) => overlap(edit, each)));
}

/** Of two mends that touch the same text, the second waits for the next round. */
function stepsOf({ offers }: Survey, round: number, { only, keep = [] }: RepairChoice): Step[] {
  const steps: Step[] = [];
  offers.forEach((offer, index) => {
    const id = `${round}.${index + 1}`;
    const isChosen = (!only || only.includes(id)) && !keep.includes(offer.mend.file);
    if (isChosen && !steps.some(({ mend }) => collide(mend, offer.mend))) steps.push({ ...offer, id });
  });
  return steps;
}

function withSteps(content: SkillContent, steps: Step[]): SkillContent {
  const files = content.files.map((file) => {
    const changes = steps.flatMap(({ mend }) => (mend.file === file.path ? mend.change : []));
    return changes.length === 0 ? file : applyChanges(file, changes);
  });
  const main = content.files.findIndex(({ path }) => path === content.mainFile);
  return { ...content, files, mainFile: files[main]?.path ?? content.mainFile };
}

/** Fields that could not be read before had no findings, so theirs are not new faults. */
function isNoWorse(before: Survey, after: Survey): boolean {
  const count = ({ rules }: Survey, rule: string): number => rules.filter((each) => each === rule).length;
  return !before.hasFrontmatter || [...new Set(after.rules)].every((rule) => count(after, rule) <= count(before, rule));
}

/** Takes all steps or, where that would add a finding, those of each rule and file that add none. */
async function takeSteps(start: Survey, steps: Step[], trees: SyntaxTrees): Promise<{ taken: Step[]; end: Survey }> {
  const all = await surveySkill(withSteps(start.content, steps), trees);
  if (isNoWorse(start, all)) return { taken: steps, end: all };
  const kindOf = ({ rule, file }: Step): string => `${rule} ${file}`;
  let best = { taken: [] as Step[], end: start };
  for (const kind of new Set(steps.map(kindOf))) {
    const taken = [...best.taken, ...steps.filter((step) => kindOf(step) === kind)];
    const end = await surveySkill(withSteps(start.content, taken), trees);
    if (isNoWorse(start, end)) best = { taken, end };
  }
  return best;
}

function describe({ files }: SkillContent, { mend, ...finding }: Step): PlannedRepair[] {
  const file = files.find(({ path }) => path === mend.file);
  return file ? [{ ...finding, title: mend.title, diff: fileDiff(file, applyChanges(file, [mend.change])) }] : [];
}

function outcomeOf(before: PackageFile, after: PackageFile): RepairedFile {
  return {
    path: after.path,
    ...(after.bytes !== before.bytes && { text: savedText(after) }),
    ...(after.executable !== before.executable && { executable: true }),
    ...(after.path !== before.path && { renamedFrom: before.path }),
  };
}

/** Plans the mechanical repairs. Any that would add a finding is left out. Writes nothing. */
export async function planRepairs(
  content: SkillContent,
  trees: SyntaxTrees,
  choice: RepairChoice = {},
): Promise<RepairPlan> {
  const repairs: PlannedRepair[] = [];
  let survey = await surveySkill(content, trees);
  for (let round = 1; round <= MAX_ROUNDS; round++) {
    const steps = stepsOf(survey, round, choice);
    if (steps.length === 0) break;
    const { taken, end } = await takeSteps(survey, steps, trees);
    if (taken.length === 0) break;
    for (const step of taken) repairs.push(...describe(survey.content, step));
    survey = end;
  }
  const files = survey.content.files.flatMap((after, index) => {
    const before = content.files[index];
    return before && before !== after ? [outcomeOf(before, after)] : [];
  });
  return { repairs, files };
}
