import { openSession } from "@/lib/llm/model/session";
import { reviewGrade, reviewQuality } from "@/lib/llm/review";
import { Run } from "@/lib/llm/run";
import type { SkillFiles } from "@/lib/llm/subject";
import { SkillbentoError } from "@/lib/model/errors";
import { readSettings } from "@/lib/server/settings";
import { isTextFile } from "@/lib/skill/parsed-skill";
import { MEASURES, pointsFor } from "./cross-validate";
import { recordOf, type Example } from "./fit";
import { agreementOf } from "./report-agreement";

function filesOf({ reading: { skill } }: Example): SkillFiles {
  return {
    mainFile: skill.mainFile.path,
    listing: [
      ...skill.files.map(({ path, bytes }) => ({ path, size: bytes.length })),
      ...skill.absent.map(({ path, size = 0 }) => ({ path, size })),
    ],
    texts: skill.files.filter(isTextFile),
  };
}

/** The configured model's own scores against the labels. A skill that it fails on is counted and left out. */
export async function reportModel(examples: Example[]): Promise<void> {
  const { model, mirror, offline } = readSettings(process.env);
  if (!model) {
    console.error("--model needs SKILLBENTO_MODEL, with SKILLBENTO_MODEL_URL or SKILLBENTO_MODEL_KEY.");
    process.exit(2);
  }
  const reviewed: { scores: number[]; labels: number[] }[] = [];
  let tokens = 0;
  for (const example of examples) {
    const session = openSession({ ...model, mirror, offline });
    const run = new Run(session, undefined);
    try {
      const rubrics = await Promise.all([reviewQuality(run, filesOf(example)), reviewGrade(run, filesOf(example))]);
      reviewed.push({
        scores: rubrics.flatMap(({ dimensions }) => dimensions.map(({ score }) => score)),
        labels: example.scores,
      });
    } catch (error) {
      if (!(error instanceof SkillbentoError)) throw error;
      console.error(`${example.repo} ${example.dir}: ${error.message}`);
    }
    tokens += session.tokensUsed;
  }
  console.log(
    `${model.model} scored ${reviewed.length} of ${examples.length} model-labelled skills with ${tokens} tokens`,
  );
  if (reviewed.length === 0) process.exit(1);
  console.table(
    recordOf(MEASURES, (measure) =>
      agreementOf(reviewed.map(({ scores, labels }) => [pointsFor(measure, scores), pointsFor(measure, labels)])),
    ),
  );
}
