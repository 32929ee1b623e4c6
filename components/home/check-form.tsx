import { type KeyboardEvent, type ReactNode, useRef } from "react";
import { ApiError } from "../forms/submit";
import type { CheckOptions } from "./check-options";
import { FormShell } from "./form-shell";
import type { Check } from "./use-check";

interface CheckFormProps {
  check: Check;
  initialInput: string;
  options: CheckOptions;
  onOptions: (options: CheckOptions) => void;
}

const WORDS = {
  form: "Check a skill",
  button: "Check skill",
  drop: "Or drop a SKILL.md, a folder or an archive",
  results: "Reports",
};

export function CheckForm({ check, initialInput, options, onOptions }: CheckFormProps): ReactNode {
  // Uncontrolled, so that whatever is pasted before the scripts arrive is kept.
  const field = useRef<HTMLTextAreaElement>(null);

  function submit(): void {
    const input = field.current?.value ?? "";
    if (input.trim()) return check.start({ input }, options);
    check.fail(new ApiError("empty-input", "Paste a link, an install command or the text of a SKILL.md first."));
    field.current?.focus();
  }

  // Enter submits a link or a command, and makes a new line in a SKILL.md.
  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    if (/^\s*---/.test(event.currentTarget.value) && !event.metaKey && !event.ctrlKey) return;
    event.preventDefault();
    submit();
  }

  return (
    <FormShell
      action="/check"
      words={WORDS}
      check={check}
      options={options}
      onOptions={onOptions}
      onSubmit={submit}
      onUpload={(upload) => check.start(upload, options)}
    >
      <textarea
        ref={field}
        name="input"
        rows={1}
        aria-label="Skill link, install command or SKILL.md text"
        placeholder="Paste a link, an install command or a SKILL.md"
        defaultValue={initialInput}
        onKeyDown={onKeyDown}
        spellCheck={false}
        autoCapitalize="off"
        className="field-sizing-content max-h-72 min-h-18 min-w-0 resize-none bg-transparent px-2 py-2.5 text-base leading-7 outline-none placeholder:text-muted max-sm:w-full sm:min-h-12 sm:flex-1 sm:px-3 sm:text-lg"
      />
    </FormShell>
  );
}
