import type { EvaluatedSkill } from "@/lib/model/analysis";
import type { ModelRunChoices } from "@/lib/model/job";
import type { ReportFile } from "@/lib/model/package";
import { withFitChoice } from "@/lib/scoring/verdict";
import { shrinkToFit } from "./model/context-size";

/** A skill as the model gets to see it: from a stored report, so with secrets masked and no binary files. */
export interface SkillFiles {
  mainFile: string;
  /** Every file, text or not. */
  listing: { path: string; size: number }[];
  texts: Pick<ReportFile, "path" | "text">[];
}

/** About 25,000 tokens, and longer than all but a few public skills. */
export const EXCERPT_CHARACTERS = 100_000;
const LISTED_FILES = 100;

/** A stored report in any mode, made the subject of a full analysis. What is chosen replaces its own options. */
export function asFullAnalysis({ evaluation, files }: EvaluatedSkill, choices: ModelRunChoices = {}): EvaluatedSkill {
  const { prompts = evaluation.options.prompts, otherSkills = evaluation.options.otherSkills, ...fit } = choices;
  const options = { ...evaluation.options, prompts, otherSkills };
  return { evaluation: withFitChoice({ ...evaluation, options }, { ...fit, mode: "full" }), files };
}

export function skillFilesOf({ evaluation, files }: EvaluatedSkill): SkillFiles {
  return { mainFile: evaluation.skill.mainFile, listing: evaluation.files, texts: files };
}

export function textOf({ texts }: SkillFiles, path: string): string | undefined {
  return texts.find((file) => file.path === path)?.text;
}

export function mainTextOf(skill: SkillFiles): string {
  return textOf(skill, skill.mainFile) ?? "";
}

export function excerptOf(text: string, characters = EXCERPT_CHARACTERS): string {
  return text.length <= characters ? text : `${text.slice(0, characters)}\n[The rest is cut off.]`;
}

/** Asks about a text, or about as much of its start as the model's context holds. */
export function askAboutStart<Result>(
  text: string,
  most: number,
  ask: (excerpt: string) => Promise<Result>,
): Promise<{ result: Result; characters: number }> {
  return shrinkToFit(Math.min(text.length, most), (characters) => ask(excerptOf(text, characters)));
}

export function fileListOf({ listing }: SkillFiles): string {
  const lines = listing.slice(0, LISTED_FILES).map(({ path, size }) => `${path} (${size} bytes)`);
  return [...lines, ...(listing.length > LISTED_FILES ? [`and ${listing.length - LISTED_FILES} more`] : [])].join("\n");
}
