import { SkillbentoError } from "@/lib/model/errors";
import { ENVIRONMENTS, MODES, NEEDS, USER_LEVELS } from "@/lib/model/labels";
import type { FitChoice, Mode, Policy } from "@/lib/model/options";

export type FitQuery = Partial<FitChoice & { mode: Mode }>;

/** A request's parameters, or a page's. */
type Query = URLSearchParams | Record<string, string | string[] | undefined>;

/** Reads `?mode=&environment=&userLevel=&policy=shell,files`. Only what the query names is in the result. */
export function fitChoiceFrom(query: Query): FitQuery {
  const [mode] = choices(query, "mode", MODES);
  const [environment] = choices(query, "environment", ENVIRONMENTS);
  const [userLevel] = choices(query, "userLevel", USER_LEVELS);
  const policy = policyFrom(query);
  return {
    ...(mode && { mode }),
    ...(environment && { environment }),
    ...(userLevel && { userLevel }),
    ...(policy && { policy }),
  };
}

/** An empty `policy`, or `none`, is a policy that allows nothing. */
function policyFrom(query: Query): Policy | undefined {
  if (valuesOf(query, "policy").length === 0) return undefined;
  const allowed = new Set(choices(query, "policy", [...NEEDS, "none"]));
  return {
    shell: allowed.has("shell"),
    files: allowed.has("files"),
    network: allowed.has("network"),
    scripts: allowed.has("scripts"),
  };
}

function valuesOf(query: Query, name: string): string[] {
  return query instanceof URLSearchParams ? query.getAll(name) : [query[name] ?? []].flat();
}

function choices<Choice extends string>(query: Query, name: string, known: readonly Choice[]): Choice[] {
  const values = valuesOf(query, name)
    .flatMap((value) => value.split(","))
    .filter(Boolean);
  return values.map((value) => {
    const choice = known.find((candidate) => candidate === value);
    if (choice !== undefined) return choice;
    throw new SkillbentoError("invalid-request", 400, `Set "${name}" to one of: ${known.join(", ")}.`);
  });
}
