import type { Evaluation } from "@/lib/model/evaluation";
import type { EnvironmentFit, Fit } from "@/lib/model/fit";
import { ENVIRONMENT_LABELS, USER_LEVEL_LABELS } from "@/lib/model/labels";
import { formatNumber } from "@/lib/model/words";
import { makeBlock } from "../make-block";
import type { Fact, Item, Panel, Tone } from "../panels";
import type { Block } from "../schema";
import { cite, ratingOf, scored } from "./shared";

const FIT_POINTS = 20;

const SUPPORT: Record<EnvironmentFit["support"], { word: string; tone: Tone }> = {
  works: { word: "Works", tone: "success" },
  limited: { word: "Mostly works", tone: "warning" },
  degraded: { word: "Partly works", tone: "warning" },
  blocked: { word: "Will not work", tone: "error" },
  unknown: { word: "Needs a policy", tone: "neutral" },
};

/** Only its needs were weighed, so this does not say that the skill works. */
function supportWord(support: EnvironmentFit["support"]): string {
  return support === "works" ? "Needs met" : SUPPORT[support].word;
}

export function environmentGlance({ fit: { environment } }: Evaluation): Fact {
  const { id, support } = environment;
  return {
    label: ENVIRONMENT_LABELS[id],
    value: supportWord(support),
    tone: SUPPORT[support].tone,
    href: "#environments",
  };
}

export function environmentsBlock({ fit, mode }: Evaluation): Block {
  const facts = fit.environments.map(({ id, support, score }): Fact => ({
    label: id === "web" ? `${ENVIRONMENT_LABELS.web} without code execution` : ENVIRONMENT_LABELS[id],
    value: supportWord(support),
    tone: SUPPORT[support].tone,
    ...(score !== null && mode !== "static" && { note: `${formatNumber(score)} / ${FIT_POINTS}` }),
    ...(id === fit.environment.id && { chosen: true }),
  }));
  const items = fit.environments.map(({ id, reason, support }): Item => {
    return { title: ENVIRONMENT_LABELS[id], text: reason, tone: SUPPORT[support].tone };
  });
  const chosen = fit.environment;
  return makeBlock({
    id: "environments",
    type: "comparison",
    level: "normal",
    why: "Where its needs are met",
    tone: SUPPORT[chosen.support].tone,
    icon: "monitor-smartphone",
    label: "Your setup",
    status: fit.status,
    headline: `${ENVIRONMENT_LABELS[chosen.id]}: ${supportWord(chosen.support).toLowerCase()}`,
    detail: chosen.support === "works" ? undefined : chosen.reason,
    panels: [{ kind: "facts", facts }],
    backgroundTitle: "Why, for each one",
    background: [{ kind: "items", items, shown: items.length }],
  });
}

function levelPanel({ users }: Fit): Panel {
  const items = users.map(({ id, score, reason }) => ({
    title: USER_LEVEL_LABELS[id],
    tag: `${formatNumber(score)} / ${FIT_POINTS}`,
    text: reason,
  }));
  return { kind: "items", items };
}

function audienceBlock(fit: Fit, counts: boolean): Block {
  const { audience, user, status } = fit;
  const common = {
    icon: "users",
    status,
    citations: audience.evidence.map(cite),
    background: [levelPanel(fit)],
    backgroundTitle: "For each level",
  };
  if (!counts) {
    return makeBlock({
      ...common,
      id: "audience",
      type: "insight",
      level: "minor",
      why: "Not part of this score",
      tone: "highlight",
      label: "Audience",
      headline: `Written for ${audience.level} users`,
      detail: audience.reason,
    });
  }
  return makeBlock({
    ...common,
    ...scored(user.score, FIT_POINTS),
    id: "audience-fit",
    label: "Audience",
    headline: `Audience Match: ${ratingOf(user.score / FIT_POINTS)}`,
    detail: `${USER_LEVEL_LABELS[user.id]} user: ${user.reason} ${audience.reason}`,
    action: user.score / FIT_POINTS < 0.6 ? `Expect friction: it is written for ${audience.level} users.` : undefined,
  });
}

function compatibilityBlock({ environment, requirements, status }: Fit): Block {
  const { id, score, support, reason } = environment;
  const common = {
    id: "environment-compatibility",
    icon: "monitor-check",
    label: ENVIRONMENT_LABELS[id],
    headline: `Compatibility: ${SUPPORT[support].word.toLowerCase()}`,
    detail: reason,
  };
  if (score === null) {
    const action = "Say what your enterprise policy allows, and this is scored.";
    return makeBlock({
      ...common,
      type: "score",
      level: "notable",
      why: "Unknown",
      tone: "neutral",
      status: "not-run",
      action,
    });
  }
  const needed = requirements.filter(({ kind, required }) => kind === "access" && required);
  return makeBlock({
    ...common,
    ...scored(score, FIT_POINTS),
    status,
    citations: needed.flatMap(({ evidence }) => evidence.slice(0, 1).map(cite)),
    action: score / FIT_POINTS < 0.6 ? "Use it in an environment that gives it what it needs." : undefined,
  });
}

function combinedBlock({ fit, quality }: Evaluation): Block {
  const meters = [
    { label: "Quality", value: quality?.total ?? null, max: quality?.max ?? 60 },
    { label: "Compatibility", value: fit.environment.score, max: FIT_POINTS },
    { label: "Audience Match", value: fit.user.score, max: FIT_POINTS },
  ];
  const common = {
    id: "combined-score",
    icon: "sigma",
    label: "Total",
    panels: [{ kind: "meters", meters } satisfies Panel],
  };
  if (fit.total === null) {
    const headline = "Quality and fit: no total yet";
    const detail = "It needs a compatibility score first.";
    return makeBlock({
      ...common,
      type: "score",
      level: "normal",
      why: "Unknown",
      tone: "neutral",
      status: "incomplete",
      headline,
      detail,
    });
  }
  return makeBlock({
    ...common,
    ...scored(fit.total, 100),
    status: fit.status,
    headline: `Quality and fit: ${ratingOf(fit.total / 100)}`,
  });
}

/** Fit is scored from `semi-static` on. */
function isFitScored({ mode, gates }: Evaluation): boolean {
  return mode !== "static" && gates.passed;
}

export function fitScoreBlocks(evaluation: Evaluation): Block[] {
  const { fit } = evaluation;
  return isFitScored(evaluation) ? [combinedBlock(evaluation), compatibilityBlock(fit), audienceBlock(fit, true)] : [];
}

export function unscoredAudienceBlocks(evaluation: Evaluation): Block[] {
  return isFitScored(evaluation) ? [] : [audienceBlock(evaluation.fit, false)];
}
