import type { Evaluation } from "@/lib/model/evaluation";
import { makeBlock } from "../make-block";
import type { Item } from "../panels";
import type { Block } from "../schema";
import { count } from "@/lib/model/words";
import { itemPanels } from "./findings";
import { contactsAHost } from "./shared";

/** This plain fact is about the scan, not about what the skill does. */
export const LANGUAGE_RULE = "language-not-assessed";

function gapsOf({ triggers, functional, benchmark, fit, security }: Evaluation): string[] {
  const fetches = fit.needs.includes("network") || contactsAHost(security);
  const skipped = security.coverage.files.filter(({ scanned, matters }) => !scanned && !matters).length;
  const isTested = functional.score !== null || benchmark.status === "verified";
  return [
    !isTested && "Whether an agent does better with it: we ran no tasks",
    triggers.score === null && "Whether an agent picks it at the right moment",
    functional.score === null && "What it does when it runs: the scan only reads its files",
    fetches && "Whatever it fetches from the network",
    fit.requirements.some(({ kind, required }) => kind === "package" && required) &&
      "The code of the packages that it needs",
    security.findings.some(({ rule }) => rule === LANGUAGE_RULE) &&
      "What most of its prose means: the scan reads English best",
    skipped > 0 && `${count(skipped, "file")} that can neither run nor instruct`,
  ].filter((gap) => gap !== false);
}

export function notCheckedBlock(evaluation: Evaluation): Block {
  const items = gapsOf(evaluation).map((title): Item => ({ title, tone: "neutral" }));
  return makeBlock({
    id: "not-checked",
    type: "insight",
    level: "normal",
    why: "The limits of this report",
    tone: "neutral",
    icon: "eye-off",
    label: "Limits",
    status: "not-run",
    headline: "What was not checked",
    panels: itemPanels(items, items.length),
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
