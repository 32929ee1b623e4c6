import type { Evaluation } from "@/lib/model/evaluation";
import { makeBlock } from "../make-block";
import type { Item } from "../panels";
import type { Block } from "../schema";
import { count } from "@/lib/model/words";

function gapsOf({ mode, gates, triggers, functional, judgement }: Evaluation): string[] {
  return [
    !gates.passed && "Its quality score, since a basic check failed",
    mode === "static" && "Fit with your setup: it is shown, but not scored",
    triggers.score === null && "Whether an agent picks it at the right moment",
    functional.score === null && "Whether it does the job: functional tests were not run",
    !judgement && "A careful reading by a model: the scores are estimates",
    "Whatever it downloads or is told at run time",
  ].filter((gap) => gap !== false);
}

export function notCheckedBlock(evaluation: Evaluation): Block {
  const { content, skill } = evaluation;
  const items: Item[] = [
    ...content.caveats.map((title): Item => ({ title, tone: "warning" })),
    ...gapsOf(evaluation).map((title): Item => ({ title, tone: "neutral" })),
  ];
  if (!skill.autoInvoked) items.push({ title: "It runs only when called by name, never by itself", tone: "highlight" });
  return makeBlock({
    id: "not-checked",
    type: "insight",
    level: "normal",
    why: "The limits of this report",
    tone: content.caveats.length > 0 ? "warning" : "neutral",
    icon: "eye-off",
    label: "Limits",
    status: "not-run",
    headline: "What was not checked",
    panels: [{ kind: "items", items, shown: items.length }],
  });
}

/** Such as an installer that would act differently: it bears on whether this report is about what gets installed. */
export function sourceNoteBlocks({ origin: { notes } }: Evaluation): Block[] {
  if (notes.length === 0) return [];
  return [
    makeBlock({
      id: "source-notes",
      type: "insight",
      level: "notable",
      why: "What was checked may differ from what gets installed",
      tone: "warning",
      icon: "info",
      label: "Source",
      headline: `${count(notes.length, "note")} on where it came from`,
      panels: [{ kind: "items", items: notes.map(({ message }) => ({ title: message, tone: "warning" })) }],
    }),
  ];
}
