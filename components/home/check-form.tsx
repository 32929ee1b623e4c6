import { ArrowRight } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useRef } from "react";
import { DropZone } from "../forms/drop-zone";
import { ApiError } from "../forms/submit";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import type { CheckOptions } from "./check-options";
import { CheckStatus } from "./check-status";
import { OptionFields } from "./option-fields";
import type { Check } from "./use-check";

interface CheckFormProps {
  check: Check;
  initialInput: string;
  options: CheckOptions;
  onOptions: (options: CheckOptions) => void;
}

export function CheckForm({ check, initialInput, options, onOptions }: CheckFormProps): ReactNode {
  // Uncontrolled, so that whatever is pasted before the scripts arrive is kept.
  const field = useRef<HTMLTextAreaElement>(null);
  const busy = check.state.phase === "running";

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
    <form
      action="/check"
      method="get"
      aria-label="Check a skill"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
      className="grid grid-cols-1 gap-4 rounded-tile bg-surface p-3 sm:p-4"
    >
      <div className="flex flex-col gap-2 rounded-2xl border-2 border-ink p-2 outline-offset-2 outline-accent has-[textarea:focus-visible]:outline-2 sm:flex-row sm:items-end">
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
        <Button type="submit" look="primary" size="large" disabled={busy} className="rounded-xl!">
          Check skill
          <ArrowRight size={18} />
        </Button>
      </div>
      <noscript>
        <Notice tone="warning">
          Reports can be read without JavaScript, but making one needs it, or the API or command line.
        </Notice>
      </noscript>
      <CheckStatus check={check} options={options} />
      <DropZone
        label="Or drop a SKILL.md, a folder or an archive"
        disabled={busy}
        onUpload={(upload) => check.start(upload, options)}
        onError={check.fail}
      />
      <OptionFields value={options} onChange={onOptions} />
    </form>
  );
}
