import { existsSync } from "node:fs";
import path from "node:path";
import { RULES_FILE, type TeamRules } from "./team-rules";

export interface RulesPlace {
  cwd: string;
  /** The value of `--config`. */
  config?: string;
}

/** The rules in `--config` or else in the working folder. A target's own file is never looked for. */
export async function loadRules({ cwd, config }: RulesPlace): Promise<TeamRules> {
  const name = config ?? RULES_FILE;
  const file = path.resolve(cwd, name);
  if (config === undefined && !existsSync(file)) return {};
  const [{ readJsonFile }, { rulesSchema }] = await Promise.all([import("./json-file"), import("./rules-schema")]);
  const { $schema, ...rules } = await readJsonFile({
    path: file,
    name,
    schema: rulesSchema,
    errorCode: "invalid-rules",
  });
  return { ...rules, file: name };
}

/** The guard may run in a stranger's clone, whose file may make the rules stricter but must excuse nothing. */
export async function loadGuardRules(place: RulesPlace): Promise<TeamRules> {
  const rules = await loadRules(place);
  return place.config === undefined ? { ...rules, accept: undefined, exclude: undefined } : rules;
}
