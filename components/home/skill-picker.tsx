import { ArrowRight } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { count } from "@/lib/model/words";
import type { SkillChoice } from "../forms/submit";
import { Button } from "../ui/button";
import { TextField } from "../ui/fields";
import { Notice } from "../ui/notice";

interface SkillPickerProps {
  skills: SkillChoice[];
  /** What was asked for and not found. The nearest name then comes first. */
  missing?: string;
  onPick: (skill: SkillChoice) => void;
  onAuditAll: () => void;
}

const FILTER_FROM = 8;
const LISTED = 200;

export function SkillPicker({ skills, missing, onPick, onAuditAll }: SkillPickerProps): ReactNode {
  const [filter, setFilter] = useState("");
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const wanted = filter.trim().toLowerCase();
  const matches = skills.filter(({ name, path }) => `${name} ${path}`.toLowerCase().includes(wanted));

  // The list is inside the check's form, which Enter would submit again.
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const [only, second] = matches;
    if (only && !second && !event.nativeEvent.isComposing) onPick(only);
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      {missing && (
        <Notice tone="error" title="That skill was not found">
          {missing}
        </Notice>
      )}
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h2 ref={heading} tabIndex={-1} className="font-display text-xl font-bold outline-none">
          {`This holds ${count(skills.length, "skill")}. ${skills.length > 1 ? "Which one?" : "Check that one?"}`}
        </h2>
        {!missing && <Button onClick={onAuditAll}>Audit all {skills.length}</Button>}
      </div>
      {skills.length >= FILTER_FROM && (
        <TextField
          label="Filter by name"
          type="search"
          value={filter}
          onKeyDown={onKeyDown}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      <ul className="grid max-h-80 grid-cols-1 gap-1.5 overflow-y-auto sm:grid-cols-2">
        {matches.slice(0, LISTED).map((skill) => (
          <li key={`${skill.path} ${skill.name}`} className="grid grid-cols-1">
            <button
              type="button"
              onClick={() => onPick(skill)}
              className="flex items-center justify-between gap-3 rounded-2xl bg-sunken px-4 py-2.5 text-left -outline-offset-2 hover:bg-accent-soft"
            >
              <span className="min-w-0">
                <span className="block font-medium">{skill.name}</span>
                <span className="block font-mono text-xs text-muted">{skill.path || "at the root"}</span>
              </span>
              <ArrowRight size={16} className="shrink-0 text-muted" />
            </button>
          </li>
        ))}
      </ul>
      <p role="status" className="text-sm text-muted empty:hidden">
        {matches.length === 0 && "No skill has that in its name."}
        {matches.length > LISTED && `Showing ${LISTED} of ${matches.length}. Filter to find the rest.`}
      </p>
    </div>
  );
}
