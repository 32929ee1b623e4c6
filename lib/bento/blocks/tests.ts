import type { Evaluation } from "@/lib/model/evaluation";
import type { Status } from "@/lib/model/finding";
import type { AgentRun, Functional, FunctionalTask } from "@/lib/model/functional";
import type { TriggerCase, Triggers } from "@/lib/model/triggers";
import { type BlockDraft, makeBlock } from "../make-block";
import type { Fold, Item, Panel } from "../panels";
import type { Block } from "../schema";
import { capitalise, count, formatNumber, shorten, signed } from "../words";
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

function triggerItem({ type, prompt, from, expected, winner, passed, runs }: TriggerCase): Item {
  const result = winner === null ? "No skill was picked." : `Picked: ${winner}.`;
  const errors = runs && runs.errors > 0 ? `; ${count(runs.errors, "error")}` : "";
  const tally = runs ? ` Triggered in ${runs.triggered} of ${count(runs.answered, "run")}${errors}.` : "";
  return {
    title: `“${prompt}”`,
    text: `${EXPECTED[expected]} ${passed === null ? "No run gave an answer, which is not a miss." : result}${tally}`,
    tone: passed === null ? "neutral" : passed ? "success" : "error",
    tag: capitalise(type),
    ...(from && { citations: [from] }),
  };
}

function triggerBlock({ score, max, status, reason, cases }: Triggers): Block {
  const passed = cases.filter((test) => test.passed).length;
  const items = cases.map(triggerItem);
  return makeBlock({
    ...outcome("Activation", score, max, status),
    id: "activation-reliability",
    icon: "zap",
    label: "Trigger tests",
    detail: reason,
    action:
      score !== null && score / max < 0.6
        ? "Put the words that users would really say into the description."
        : undefined,
    folds:
      items.length > 0
        ? [
            {
              summary: `${passed} of ${count(items.length, "prompt")} went as expected`,
              panels: [{ kind: "items", items, shown: items.length }],
            },
          ]
        : [],
  });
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
    const items = run.expectations.map(({ text, met: isMet, why }): Item => {
      return { title: text, text: why, tone: isMet ? "success" : "error", tag: isMet ? "Met" : "Not met" };
    });
    panels.push({ kind: "items", items, shown: items.length });
  }
  if (run.transcript.length > 0)
    panels.push({ kind: "transcript", title: `Transcript ${title.toLowerCase()}`, turns: run.transcript });
  return panels;
}

function taskFold({ category, prompt, withSkill, withoutSkill }: FunctionalTask): Fold {
  return {
    summary: `${capitalise(category.replace("-", " "))}: ${shorten(prompt, 80)}`,
    panels: [
      { kind: "text", title: "Task", text: prompt },
      ...runPanels("With the skill", withSkill),
      ...runPanels("Without the skill", withoutSkill),
    ],
  };
}

function functionalBlock(functional: Functional): Block {
  const { score, attainable, status, reason, categories, tasks, gain, taskSource } = functional;
  const notes = [
    typeof gain === "number" && `The skill changed the expectations met by ${signed(gain)} percentage points.`,
    taskSource && (taskSource === "evals" ? "The tasks are the skill's own." : "A model wrote the tasks."),
  ].filter(Boolean);
  const panels: Panel[] = [];
  if (tasks.length > 0) {
    panels.push({ kind: "meters", meters: categories.map(({ label, score: value, max }) => ({ label, value, max })) });
  }
  if (notes.length > 0) panels.push({ kind: "text", text: notes.join(" ") });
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
    panels,
    folds: tasks.map(taskFold),
  });
}

export function testBlocks({ mode, gates, triggers, functional }: Evaluation): Block[] {
  return mode === "full" && gates.passed ? [triggerBlock(triggers), functionalBlock(functional)] : [];
}
