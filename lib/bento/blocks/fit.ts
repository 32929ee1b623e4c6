import type { Evaluation } from "@/lib/model/evaluation";
import type { EnvironmentFit, Fit, Requirement } from "@/lib/model/fit";
import { ENVIRONMENT_LABELS, NEED_LABELS, NEEDS, USER_LEVEL_LABELS } from "@/lib/model/labels";
import { makeBlock } from "../make-block";
import type { Chip, Fact, Item, Panel, Tone } from "../panels";
import type { Block } from "../schema";
import { count, formatNumber, listOf } from "@/lib/model/words";
import { cite, LIST_LIMIT, overflowPanels, ratingOf, scored } from "./shared";

const FIT_POINTS = 20;

export const SUPPORT: Record<EnvironmentFit["support"], { word: string; tone: Tone }> = {
  works: { word: "Works", tone: "success" },
  limited: { word: "Mostly works", tone: "warning" },
  degraded: { word: "Partly works", tone: "warning" },
  blocked: { word: "Will not work", tone: "error" },
  unknown: { word: "Needs a policy", tone: "neutral" },
};

const RECOMMENDATIONS: Record<NonNullable<Fit["recommendation"]>, string> = {
  install: "Install it",
  "install-with-notes": "Install it, and mind the notes",
  consider: "Consider it",
  skip: "Skip it",
};

export function environmentsBlock({ fit }: Evaluation): Block {
  const facts = fit.environments.map(({ id, support, score }): Fact => ({
    label: ENVIRONMENT_LABELS[id],
    value: SUPPORT[support].word,
    tone: SUPPORT[support].tone,
    ...(score !== null && { note: `${formatNumber(score)} / ${FIT_POINTS}` }),
    ...(id === fit.environment.id && { chosen: true }),
  }));
  const items = fit.environments.map(({ id, reason, support }): Item => {
    return { title: ENVIRONMENT_LABELS[id], text: reason, tone: SUPPORT[support].tone };
  });
  const working = fit.environments.filter(({ support }) => support === "works").length;
  return makeBlock({
    id: "environments",
    type: "comparison",
    level: "normal",
    why: "Where its needs are met",
    tone: "highlight",
    icon: "monitor-smartphone",
    label: "Where it runs",
    status: fit.status,
    headline: `Works fully in ${working} of ${facts.length} environments`,
    panels: [{ kind: "facts", facts }],
    backgroundTitle: "Why, for each one",
    background: [{ kind: "items", items, shown: items.length }],
  });
}

const REQUIREMENT_TITLES: Record<Requirement["kind"], string> = {
  access: "Access",
  program: "Programs",
  package: "Packages",
  key: "Keys",
  "mcp-server": "MCP servers",
  "operating-system": "Operating systems",
};

function nameOf({ kind, name }: Requirement): string {
  const need = NEEDS.find((id) => id === name);
  return kind === "access" && need ? NEED_LABELS[need] : name;
}

function requirementChip(requirement: Requirement): Chip {
  const [evidence] = requirement.evidence;
  return {
    text: nameOf(requirement) + (requirement.required ? "" : " (optional)"),
    ...(evidence && { at: { file: evidence.file, line: evidence.line } }),
  };
}

export function requirementsBlock({ fit: { needs, requirements, status } }: Evaluation): Block {
  const common = {
    id: "requirements",
    type: "insight",
    icon: "package-check",
    label: "What it needs",
    status,
  } as const;
  if (requirements.length === 0 && needs.length === 0) {
    const headline = "Nothing beyond its own text";
    return makeBlock({ ...common, level: "minor", why: "No requirement found", tone: "success", headline });
  }
  const ranked = [...requirements].sort((a, b) => Number(b.required) - Number(a.required));
  const panels = Object.entries(REQUIREMENT_TITLES).flatMap(([kind, title]): Panel[] => {
    const chips = ranked.filter((requirement) => requirement.kind === kind).map(requirementChip);
    return chips.length > 0 ? [{ kind: "chips", title, chips: chips.slice(0, LIST_LIMIT) }] : [];
  });
  const items = ranked.slice(0, LIST_LIMIT).map((requirement): Item => ({
    title: nameOf(requirement),
    tag: requirement.required ? "Required" : "Optional",
    citations: requirement.evidence.map(cite),
  }));
  return makeBlock({
    ...common,
    level: "normal",
    why: "What has to be in place",
    tone: "highlight",
    headline:
      needs.length > 0
        ? `Needs ${listOf(needs.map((need) => (need === "shell" ? NEED_LABELS.shell : need)))}`
        : "Its core job needs no special access",
    panels,
    backgroundTitle: `Evidence for ${count(requirements.length, "need")}`,
    background:
      items.length > 0 ? [{ kind: "items", items, shown: items.length }, ...overflowPanels(ranked.length, "need")] : [],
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
    label: `${USER_LEVEL_LABELS[user.id]} user`,
    headline: `Audience Match: ${ratingOf(user.score / FIT_POINTS)}`,
    detail: `${user.reason} ${audience.reason}`,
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
    label: "Quality and fit",
    panels: [{ kind: "meters", meters } satisfies Panel],
  };
  if (fit.total === null || fit.recommendation === null) {
    const headline = "No recommendation yet";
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
  const base = scored(fit.total, 100);
  return makeBlock({
    ...common,
    ...base,
    // A security failure says "skip" at any total, and that must not look like good news.
    ...(fit.recommendation === "skip" && { tone: "error" }),
    figure: { value: formatNumber(fit.total), unit: "of 100" },
    status: fit.status,
    headline: RECOMMENDATIONS[fit.recommendation],
    detail: `For ${fit.user.id} users in this environment: ${ENVIRONMENT_LABELS[fit.environment.id]}.`,
  });
}

/** Fit is always shown, and is scored from `semi-static` on. */
export function fitScoreBlocks(evaluation: Evaluation): Block[] {
  const { fit, mode, gates } = evaluation;
  if (mode === "static" || !gates.passed) return [audienceBlock(fit, false)];
  return [combinedBlock(evaluation), compatibilityBlock(fit), audienceBlock(fit, true)];
}
