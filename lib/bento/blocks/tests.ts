import type { Evaluation } from "@/lib/model/evaluation";
import type { Status } from "@/lib/model/finding";
import type { AgentRun, Functional, FunctionalTask } from "@/lib/model/functional";
import type { TriggerCase, Triggers } from "@/lib/model/triggers";
import { type BlockDraft, makeBlock } from "../make-block";
import type { Fold, Item, Panel } from "../panels";
import type { Block } from "../schema";
import { capitalise, count, formatNumber, shorten, signed } from "@/lib/model/words";
import { ratingOf, scored } from "./shared";

const EXPECTED: Record<TriggerCase["expected"], string> = {
  trigger: "Should pick this skill.",
  maybe: "May pick this skill.",
  "no-trigger": "Should not pick this skill.",
};

function outcome(
  topic: string,
  score: number | null,
  max: number,
  status: Status,
): Pick<BlockDraft, "type" | "level" | "why" | "tone" | "figure" | "headline" | "status"> {
  if (score !== null && max > 0)
    return { ...scored(score, max), status, headline: `${topic}: ${ratingOf(score / max)}` };
  return {
    type: "score",
    level: "normal",
    why: "Left out of the total",
    tone: "neutral",
    status,
    headline: `${topic}: ${status === "error" ? "ended in an error" : "not run"}`,
  };
}

function routing({ winner, passed, runs }: TriggerCase): string {
  if (passed === null) return runs ? "No run gave an answer, which is not a miss." : "Word matching cannot tell.";
  if (winner === null) return "No skill was picked.";
  return `Picked: ${winner.replace(/^panel:(.*)/, "$1, a stand-in competitor")}.`;
}

function triggerItem(test: TriggerCase): Item {
  const { type, prompt, from, expected, passed, runs, own } = test;
  const errors = runs && runs.errors > 0 ? `; ${count(runs.errors, "error")}` : "";
  const tally = runs ? ` Triggered in ${runs.triggered} of ${count(runs.answered, "run")}${errors}.` : "";
  return {
    title: `“${prompt}”`,
    text: `${EXPECTED[expected]} ${routing(test)}${tally}`,
    tone: passed === null ? "neutral" : passed ? "success" : "error",
    tag: own ? "Yours" : capitalise(type),
    ...(from && { citations: [from] }),
  };
}

function triggerBlock({ score, max, status, reason, estimate }: Triggers): Block {
  return makeBlock({
    // An estimate rates the description. Only a live test shows whether the skill is picked.
    ...outcome(status === "estimated" ? "Description" : "Activation", score, max, status),
    id: "activation-reliability",
    icon: "zap",
    label: "Trigger tests",
    detail: estimate === undefined ? reason : `${reason} Word matching had estimated ${formatNumber(estimate)}.`,
    action:
      score !== null && score / max < 0.6
        ? "Put the words that users would really say into the description."
        : undefined,
  });
}

/** Apart from the score, because a good score makes a tile too small to read prompts or transcripts in. */
function promptBlocks({ cases, status, requestSet }: Triggers): Block[] {
  if (cases.length === 0) return [];
  // As in the score's own count, a prompt that may go either way is left out.
  const told = cases.filter(({ passed, expected }) => passed !== null && expected !== "maybe");
  const passed = told.filter((test) => test.passed).length;
  const interest = (test: TriggerCase): number => (test.own ? 2 : 0) + (test.passed === false ? 1 : 0);
  return [
    makeBlock({
      id: "trigger-prompts",
      type: "insight",
      level: "normal",
      why: "The evidence for the trigger score",
      tone: "highlight",
      icon: "target",
      label: "Trigger prompts",
      status,
      headline:
        told.length > 0
          ? `${passed} of ${count(told.length, "prompt")} went as expected`
          : "No prompt gave a clear result",
      detail: requestSet && `They are the author's own, from \`${requestSet}\`.`,
      panels: [
        { kind: "items", items: [...cases].sort((a, b) => interest(b) - interest(a)).map(triggerItem), shown: 2 },
      ],
    }),
  ];
}

function runPanels(title: string, run: AgentRun): Panel[] {
  const met = run.expectations.filter((expectation) => expectation.met).length;
  const results = {
    graded: `Met ${met} of ${count(run.expectations.length, "expectation")}.`,
    "could-not-run": "Could not run here, which is not the skill's failure.",
    error: "Ended in an error.",
  };
  const cost = `${count(run.tokens, "token")}, ${formatNumber(run.seconds)} s.`;
  const panels: Panel[] = [
    { kind: "text", title, text: [results[run.outcome], run.reason, cost].filter(Boolean).join(" ") },
  ];
  if (run.expectations.length > 0) {
    const items = run.expectations.map(({ text, met: isMet, why, evidence }): Item => {
      const basis = evidence ? `${why} It rests on: “${evidence}”` : why;
      return { title: text, text: basis, tone: isMet ? "success" : "error", tag: isMet ? "Met" : "Not met" };
    });
    panels.push({ kind: "items", items, shown: items.length });
  }
  if (run.transcript.length > 0)
    panels.push({ kind: "transcript", title: `Transcript ${title.toLowerCase()}`, turns: run.transcript });
  return panels;
}

function taskFold({ category, prompt, source, withSkill, withoutSkill }: FunctionalTask): Fold {
  return {
    summary: `${capitalise(category.replace("-", " "))}: ${shorten(prompt, 80)}`,
    panels: [
      { kind: "text", title: source === "evals" ? "Task, from the skill's own evals" : "Task", text: prompt },
      ...runPanels("With the skill", withSkill),
      ...runPanels("Without the skill", withoutSkill),
    ],
  };
}

function functionalBlock({ score, attainable, status, reason, categories, tasks }: Functional): Block {
  const meters = categories.map(({ label, score: value, max }) => ({ label, value, max }));
  return makeBlock({
    ...outcome("Real tasks", score, attainable, status),
    id: "functional-testing",
    icon: "play",
    label: "Functional tests",
    detail: reason,
    action:
      score !== null && score / attainable < 0.6
        ? "Read the transcripts to see where the agent went wrong."
        : undefined,
    panels: tasks.length > 0 ? [{ kind: "meters", meters }] : [],
  });
}

export function taskBlocks({ functional: { tasks, gain, taskSource, status } }: Evaluation): Block[] {
  if (tasks.length === 0) return [];
  const authors = taskSource === "evals" ? "The skill's own evals supplied tasks." : "A model wrote the tasks.";
  const measured = typeof gain === "number";
  return [
    makeBlock({
      id: "functional-tasks",
      type: "comparison",
      level: "normal",
      why: "The evidence for the functional score",
      tone: "highlight",
      icon: "bar-chart",
      label: "With and without the skill",
      status,
      figure: measured ? { value: signed(gain), unit: "points" } : undefined,
      headline: measured ? "Its gain over no skill at all" : "No gain could be measured",
      detail: measured ? `In percentage points of expectations met. ${authors}` : authors,
      folds: tasks.map(taskFold),
    }),
  ];
}

export function testBlocks({ mode, gates, triggers, functional }: Evaluation): Block[] {
  if (mode !== "full" || !gates.passed) return [];
  return [triggerBlock(triggers), functionalBlock(functional), ...promptBlocks(triggers)];
}
