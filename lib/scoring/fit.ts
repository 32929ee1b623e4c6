import type { Analysis } from "@/lib/model/analysis";
import type { Audience, EnvironmentFit, Fit, Need, UserFit } from "@/lib/model/fit";
import { ENVIRONMENTS, NEED_LABELS, NEEDS, USER_LEVELS } from "@/lib/model/labels";
import type { Environment, FitChoice, Policy, UserLevel } from "@/lib/model/options";
import { listOf } from "@/lib/model/words";

type Access = "yes" | "partly" | "no";
type Demands = Analysis["demands"];
type Gap = -2 | -1 | 0 | 1 | 2;

/** The Skill Evaluator's table. In web chat, files work by upload only. */
const ACCESS: Record<Exclude<Environment, "enterprise">, Record<Need, Access>> = {
  web: { shell: "no", files: "partly", network: "no", scripts: "no" },
  desktop: { shell: "partly", files: "partly", network: "no", scripts: "partly" },
  "coding-agent": { shell: "yes", files: "yes", network: "yes", scripts: "yes" },
  ide: { shell: "yes", files: "yes", network: "partly", scripts: "yes" },
};

const namesOf = (needs: Need[]): string => listOf(needs.map((need) => NEED_LABELS[need]));

function environmentFit(id: Environment, { needs, requirements }: Demands, policy: Policy | undefined): EnvironmentFit {
  if (id === "enterprise" && !policy && needs.length > 0) {
    return {
      id,
      score: null,
      support: "unknown",
      reason: `Needs ${namesOf(needs)}. Set your policy to see whether it is allowed.`,
    };
  }
  const accessTo = (need: Need): Access => (id === "enterprise" ? (policy?.[need] ? "yes" : "no") : ACCESS[id][need]);
  const missing = needs.filter((need) => accessTo(need) === "no");
  const partial = needs.filter((need) => accessTo(need) === "partly");
  const lostExtras = NEEDS.filter(
    (need) =>
      accessTo(need) === "no" &&
      requirements.some(({ kind, name, required }) => kind === "access" && name === need && !required),
  );

  // Each case stays within its band of the rubric: 0 to 5, 6 to 10, 11 to 15 and 16 to 20.
  if (missing.length > 0) {
    const cause = id === "enterprise" ? "which your policy does not allow" : "which it cannot have here";
    return {
      id,
      score: Math.max(0, 5 - missing.length * 2),
      support: "blocked",
      reason: `Its core job needs ${namesOf(missing)}, ${cause}.`,
    };
  }
  if (id === "web" && partial.length > 0) {
    return {
      id,
      score: 10 - lostExtras.length,
      support: "degraded",
      reason: "It works only on files that you upload, not on a project on disk.",
    };
  }
  if (partial.length > 1) {
    return {
      id,
      score: 12 - partial.length - lostExtras.length,
      support: "degraded",
      reason: `Needs ${namesOf(partial)}, which work here only with extra set-up.`,
    };
  }
  if (partial.length === 1) {
    return {
      id,
      score: 15 - lostExtras.length,
      support: "limited",
      reason: `Needs ${namesOf(partial)}, which may be restricted here.`,
    };
  }
  if (lostExtras.length > 0) {
    return {
      id,
      score: 17 - lostExtras.length,
      support: lostExtras.length > 1 ? "limited" : "works",
      reason: `The core job works; optional parts that use ${namesOf(lostExtras)} may not.`,
    };
  }
  const reason =
    needs.length > 0 ? `Has all that it needs: ${namesOf(needs)}.` : "It needs nothing beyond the conversation.";
  return { id, score: 20, support: "works", reason };
}

/** By how many levels the skill is above the user. Too hard costs more than too easy. */
const USER_FIT: Record<Gap, Omit<UserFit, "id">> = {
  [-2]: { score: 9, reason: "Written for newcomers: an expert will find it slow and short of control." },
  [-1]: { score: 15, reason: "A little more guided than you need, but usable as it is." },
  0: { score: 18, reason: "Written for your level." },
  1: { score: 12, reason: "It assumes a little more than you may know, so expect some learning." },
  2: { score: 5, reason: "Written for specialists, with few guard rails for a newcomer." },
};

function userFit(id: UserLevel, audience: Audience): UserFit {
  return { id, ...USER_FIT[(USER_LEVELS.indexOf(audience.level) - USER_LEVELS.indexOf(id)) as Gap] };
}

/** The recommendation is left to the verdict, which also knows of the security scan. */
export function assessFit(demands: Demands, qualityTotal: number | null, choice: FitChoice): Fit {
  const environment = environmentFit(choice.environment, demands, choice.policy);
  const user = userFit(choice.userLevel, demands.audience);
  return {
    status: "estimated",
    needs: demands.needs,
    requirements: demands.requirements,
    ...(demands.setup && { setup: demands.setup }),
    audience: demands.audience,
    environment,
    user,
    environments: ENVIRONMENTS.map((id) => environmentFit(id, demands, choice.policy)),
    users: USER_LEVELS.map((id) => userFit(id, demands.audience)),
    total: qualityTotal === null || environment.score === null ? null : qualityTotal + environment.score + user.score,
    recommendation: null,
  };
}
