import { type SyntheticEvent, useState } from "react";
import type { CreatedReport } from "@/lib/bento/stored-report";
import { MIN_COMPARED } from "@/lib/model/comparison";
import type { Progress } from "@/lib/model/progress";
import { remember } from "../forms/recent";
import { asApiError, postWithProgress, type SkillChoice } from "../forms/submit";
import { compareLink, reportIdIn } from "./report-ids";

/** One field of the form, on its way from pasted text to a report. */
export interface Slot {
  text: string;
  /** Where the text names several skills: what there is to choose from, and the chosen path. */
  choices?: SkillChoice[];
  skill?: string;
  progress?: Progress;
  problem?: string;
  /** Kept, so that correcting another field does not check this skill again. */
  reportId?: string;
}

interface Slots {
  slots: Slot[];
  isBusy: boolean;
  hint: string;
  edit: (index: number, change: Partial<Slot>) => void;
  addSlot: () => void;
  submit: (event: SyntheticEvent) => void;
}

async function reportOf(slot: Slot, update: (change: Partial<Slot>) => void): Promise<string | null> {
  const known = slot.reportId ?? reportIdIn(slot.text, window.location.host);
  if (known !== null) return known;
  update({ problem: undefined, progress: { step: "resolve", message: "Starting the check" } });
  try {
    const { id, deleteToken, evaluation } = await postWithProgress<CreatedReport>(
      "/api/reports",
      { input: slot.text, skill: slot.skill },
      { onProgress: (progress) => update({ progress }) },
    );
    remember({ kind: "report", id, deleteToken, name: evaluation.skill.name, answer: evaluation.answer.level });
    update({ progress: undefined, reportId: id });
    return id;
  } catch (error) {
    const { code, skills, message } = asApiError(error);
    const choice = skills.length > 0 ? { choices: skills, skill: skills[0]?.path } : {};
    update({ progress: undefined, problem: code === "several-skills" ? undefined : message, ...choice });
    return null;
  }
}

export function useSlots(ids: string[], texts: string[]): Slots {
  const [slots, setSlots] = useState<Slot[]>(() => texts.map((text) => ({ text })));
  const [isBusy, setIsBusy] = useState(false);
  const [hint, setHint] = useState("");
  const update = (index: number, change: Partial<Slot>): void =>
    setSlots((current) => current.map((slot, at) => (at === index ? { ...slot, ...change } : slot)));

  async function checkAll(): Promise<void> {
    const filled = [...slots.entries()].filter(([, { text }]) => text.trim() !== "");
    if (filled.length === 0 || ids.length + filled.length < MIN_COMPARED) {
      const isFirst = ids.length === 0;
      return setHint(isFirst ? `Paste at least ${MIN_COMPARED} skills to compare.` : "Paste the skill to add.");
    }
    setHint("");
    setIsBusy(true);
    const made = await Promise.all(filled.map(([index, slot]) => reportOf(slot, (change) => update(index, change))));
    setIsBusy(false);
    if (made.every((id) => id !== null)) window.location.assign(compareLink([...ids, ...made]));
  }

  return {
    slots,
    isBusy,
    hint,
    edit: (index, change) => update(index, { ...change, problem: undefined, reportId: undefined }),
    addSlot: () => setSlots((current) => [...current, { text: "" }]),
    submit(event) {
      event.preventDefault();
      void checkAll();
    },
  };
}
