import { directPrompt, type Prompt } from "@/lib/checks/triggers/prompts";
import { testTriggers } from "@/lib/checks/triggers/test-triggers";
import type { Evaluation } from "@/lib/model/evaluation";
import type { Triggers } from "@/lib/model/triggers";
import { parseSkill } from "@/lib/skill/parse-skill";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { writePrompts } from "./live-prompts";
import { routeLive, scoreLive } from "./live-triggers";
import { unreadableReply } from "./model/language";
import type { Run } from "./run";
import type { SkillFiles } from "./subject";

interface OfflineTest {
  skill: ParsedSkill;
  estimated: Triggers;
  /** The user's own, and those of a request set in the skill's folder. */
  givenPrompts: Prompt[];
}

/** Trigger tests read SKILL.md and a request set alone. Whether the skill is offered was settled from all its files. */
export function testOffline(
  { mainFile, texts }: SkillFiles,
  { skill: { autoInvoked, name }, options }: Evaluation,
): OfflineTest {
  const files = texts
    .filter(({ path }) => path === mainFile || /\.jsonl?$/i.test(path))
    .map(({ path, text }) => ({ path, bytes: Buffer.from(text) }));
  const skill = { ...parseSkill({ folderName: name, mainFile, files, absent: [] }), autoInvoked };
  const estimated = testTriggers(skill, options);
  const givenPrompts = estimated.cases.filter(({ own, from }) => own || (from && from.file !== mainFile));
  return { skill, estimated, givenPrompts };
}

/** Falls back to the estimate where the model's choices measure nothing. */
export async function runTriggers(run: Run, files: SkillFiles, evaluation: Evaluation): Promise<Triggers> {
  const { skill, estimated, givenPrompts } = testOffline(files, evaluation);
  if (estimated.score === null) return estimated;

  run.report("Writing trigger prompts");
  const written = await run.attempt("writing trigger prompts", () => writePrompts(run.session, skill));
  // A model that writes noise would also choose at random.
  if (!written && run.lastFailure === unreadableReply().message) return estimated;
  const prompts = written ? [directPrompt(skill), ...written, ...givenPrompts] : estimated.cases;
  const { cases, failure } = await routeLive(run.session, {
    skill,
    prompts,
    otherSkills: evaluation.options.otherSkills,
    onPrompt: (done) => run.report(`Testing trigger prompt ${done + 1} of ${prompts.length}`, done, prompts.length),
  });
  const live = scoreLive(cases);
  if (failure) run.fail(live ? "some live trigger runs" : "live trigger tests", failure);
  return live ? { ...live, estimate: estimated.score } : estimated;
}
