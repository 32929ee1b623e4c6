import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { messageOf, SkillbentoError } from "@/lib/model/errors";
import type { RulesContent } from "@/lib/policy/rules-schema";
import { RULES_FILE } from "@/lib/policy/team-rules";
import { WORKFLOW_FILE, workflowText } from "@/lib/policy/workflow";
import { print } from "../output";
import { openScreen } from "../terminal";

const INSTALLED_SCHEMA = "./node_modules/skillbento/skillbento.schema.json";

/** `allow` starts with no lists, since an empty list would allow nothing. */
function rulesText(): string {
  const schema = existsSync(INSTALLED_SCHEMA) && { $schema: INSTALLED_SCHEMA };
  const rules: RulesContent = { ...schema, failOn: "review", exclude: [], allow: {}, accept: [] };
  return `${JSON.stringify(rules, null, 2)}\n`;
}

/** False when the file exists, which is then left as it is. */
async function create(file: string, text: string): Promise<boolean> {
  if (existsSync(file)) return false;
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, text, { flag: "wx" });
    return true;
  } catch (error) {
    throw new SkillbentoError("cannot-write", 500, `${file} could not be written: ${messageOf(error)}`);
  }
}

export async function init({ source }: { source?: string }): Promise<void> {
  const screen = openScreen();
  const written = {
    [RULES_FILE]: await create(RULES_FILE, rulesText()),
    [WORKFLOW_FILE]: await create(WORKFLOW_FILE, workflowText(source)),
  };
  const steps = [
    ...(existsSync(".git")
      ? []
      : ["Make sure that this folder is the repository's root. GitHub reads workflows only there."]),
    ...(written[WORKFLOW_FILE] && source === undefined
      ? [`In ${WORKFLOW_FILE}, set SKILLBENTO_SOURCE to the repository that you install Skillbento from.`]
      : []),
    `Run \`skillbento audit .\`, and fix, exclude or accept what fails in ${RULES_FILE}.`,
    "To be told of every change to a skill, run `skillbento approve .` and commit the lock too.",
    "Merge these files. A pull request is judged by the rules of its base branch.",
  ];
  await print([
    ...Object.entries(written).map(([file, isNew]) =>
      isNew ? `${screen.mark("good")} Wrote ${file}` : `${screen.mark("neutral")} Kept ${file}, which exists already`,
    ),
    ...screen.section(
      "Next",
      steps.flatMap((step, index) => screen.wrap(`  ${index + 1}. `, step)),
    ),
  ]);
}
