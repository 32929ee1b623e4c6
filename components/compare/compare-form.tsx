"use client";

import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { MAX_COMPARED, MIN_COMPARED } from "@/lib/model/comparison";
import { displayName } from "../collection/skill-name";
import { ProgressSteps } from "../forms/progress-steps";
import { useRecent } from "../forms/recent";
import { useEarlyInput } from "../forms/use-early-input";
import { Button, ButtonLink } from "../ui/button";
import { Select, TextField } from "../ui/fields";
import { Notice } from "../ui/notice";
import { compareLink } from "./report-ids";
import { type Slot, useSlots } from "./use-slots";

const RECENT_SHOWN = 6;

interface Chosen {
  id: string;
  name: string;
}

interface SlotFieldProps {
  slot: Slot;
  number: number;
  onChange: (change: Pick<Slot, "text" | "skill" | "choices">) => void;
}

function SlotField({ slot, number, onChange }: SlotFieldProps): ReactNode {
  const { text, skill, choices, problem, progress } = slot;
  const field = useEarlyInput<HTMLInputElement>((typed) => onChange({ text: typed }));
  return (
    <div className="grid grid-cols-1 content-start gap-2">
      <TextField
        ref={field}
        label={`Skill ${number}`}
        name="add"
        value={text}
        onChange={({ target }) => onChange({ text: target.value, skill: undefined, choices: undefined })}
        placeholder="Link, install command or report link"
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
      />
      {choices && (
        <Select
          label={`That source holds ${choices.length} skills. Which is skill ${number}?`}
          options={Object.fromEntries(
            choices.map(({ name, path }) => [path, `${displayName(name)} (${path || "root"})`]),
          )}
          value={skill}
          onChange={({ target }) => onChange({ text, choices, skill: target.value })}
        />
      )}
      {progress && <ProgressSteps steps={[progress]} />}
      {problem && <Notice tone="error">{problem}</Notice>}
    </div>
  );
}

function RecentPicks({ ids }: { ids: string[] }): ReactNode {
  const recent = useRecent().filter(({ kind, id }) => kind === "report" && !ids.includes(id));
  if (recent.length === 0) return null;
  return (
    <div className="flex flex-wrap items-center gap-2 border-t border-line pt-4 text-[0.8125rem] text-muted">
      Your recent reports:
      {recent.slice(0, RECENT_SHOWN).map(({ id, name }) => (
        <ButtonLink key={id} href={compareLink([...ids, id])} size="small" className="max-w-full">
          <Plus size={14} className="shrink-0" />
          <span className="sr-only">Add </span>
          <span className="truncate">{displayName(name)}</span>
        </ButtonLink>
      ))}
    </div>
  );
}

export function CompareForm({ chosen, pending }: { chosen: Chosen[]; pending: string[] }): ReactNode {
  const ids = chosen.map(({ id }) => id);
  const room = MAX_COMPARED - ids.length;
  const shown = Math.min(Math.max(MIN_COMPARED - ids.length, pending.length, 1), room);
  const { slots, isBusy, hint, edit, addSlot, submit } = useSlots(
    ids,
    Array.from({ length: shown }, (_, index) => pending[index] ?? ""),
  );
  return (
    <form
      id="skills"
      action="/compare"
      onSubmit={submit}
      className="grid grid-cols-1 gap-4 rounded-tile border border-line bg-surface p-5 sm:p-6 print:hidden"
    >
      {ids.length >= MIN_COMPARED && (
        <h2 className="font-display text-xl font-bold tracking-tight">Add or remove skills</h2>
      )}
      <input type="hidden" name="ids" value={ids.join(",")} />
      {chosen.length > 0 && (
        <ul aria-label="Chosen skills" className="flex flex-wrap gap-2">
          {chosen.map(({ id, name }) => (
            <li
              key={id}
              className="flex max-w-full items-center gap-1 rounded-full bg-sunken py-1 pr-1 pl-3.5 text-sm font-medium"
            >
              <bdi className="truncate">{displayName(name)}</bdi>
              <a
                href={compareLink(ids.filter((other) => other !== id))}
                aria-label={`Remove ${displayName(name)}`}
                className="grid size-7 shrink-0 place-items-center rounded-full text-muted hover:bg-line hover:text-ink"
              >
                <X size={14} />
              </a>
            </li>
          ))}
        </ul>
      )}
      {room > 0 ? (
        <>
          <fieldset disabled={isBusy} className="grid min-w-0 grid-cols-1 gap-4 md:grid-cols-2">
            {slots.map((slot, index) => (
              <SlotField
                key={index}
                slot={slot}
                number={ids.length + index + 1}
                onChange={(change) => edit(index, change)}
              />
            ))}
          </fieldset>
          {hint && <Notice tone="error">{hint}</Notice>}
          <noscript>
            <Notice>Without JavaScript, only links to reports on this site can be compared.</Notice>
          </noscript>
          <div className="flex flex-wrap gap-2">
            <Button type="submit" look="primary" disabled={isBusy}>
              {ids.length < MIN_COMPARED ? "Compare" : "Add to the comparison"}
            </Button>
            {slots.length < room && (
              <Button look="quiet" onClick={addSlot} disabled={isBusy} className="noscript:hidden">
                <Plus size={16} />
                Another skill
              </Button>
            )}
          </div>
          <RecentPicks ids={ids} />
        </>
      ) : (
        <p className="text-sm text-muted">
          A comparison holds {MAX_COMPARED} skills at most. Remove one to add another.
        </p>
      )}
    </form>
  );
}
