"use client";

import { ArrowRight } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { DropZone } from "../forms/drop-zone";
import { ApiError } from "../forms/submit";
import { DEFAULT_CHECK_OPTIONS } from "../home/check-options";
import { CheckStatus } from "../home/check-status";
import { OptionFields } from "../home/option-fields";
import { useCheck } from "../home/use-check";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";

/** With a `preset`, the browser starts the audit at once: a GET alone stores nothing. */
export function AuditForm({ preset }: { preset: string }): ReactNode {
  const check = useCheck(preset !== "");
  const [options, setOptions] = useState(DEFAULT_CHECK_OPTIONS);
  // Uncontrolled, so that whatever is pasted before the scripts arrive is kept.
  const field = useRef<HTMLInputElement>(null);
  const isBusy = check.state.phase === "running";

  function submit(): void {
    const input = field.current?.value.trim();
    if (input) return check.auditAll({ input }, options);
    check.fail(new ApiError("empty-input", "Paste a repository, a marketplace or a site first, or drop a folder."));
    field.current?.focus();
  }

  const hasStarted = useRef(false);
  const startPreset = useEffectEvent(() => {
    if (preset !== "" && !hasStarted.current) submit();
    hasStarted.current = true;
  });
  useEffect(() => startPreset(), []);

  return (
    <form
      action="/audit"
      aria-label="Audit a collection"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
      className="grid grid-cols-1 gap-4 rounded-tile bg-surface p-3 sm:p-4"
    >
      <div className="flex flex-col gap-2 rounded-2xl border-2 border-ink p-2 outline-offset-2 outline-accent has-[input:focus-visible]:outline-2 sm:flex-row">
        <input
          ref={field}
          name="input"
          aria-label="Repository, marketplace or site"
          placeholder="owner/repo, a link or a command"
          defaultValue={preset}
          spellCheck={false}
          autoCapitalize="off"
          className="min-h-12 min-w-0 bg-transparent px-2 outline-none placeholder:text-muted sm:flex-1 sm:px-3 sm:text-lg"
        />
        <Button type="submit" look="primary" size="large" disabled={isBusy} className="rounded-xl!">
          Audit all skills
          <ArrowRight size={18} />
        </Button>
      </div>
      <noscript>
        <Notice tone="warning">
          Collections can be read without JavaScript, but making one needs it, or the API or command line.
        </Notice>
      </noscript>
      <CheckStatus check={check} options={options} />
      <DropZone
        label="Or drop a folder of skills, or an archive"
        disabled={isBusy}
        onUpload={(upload) => check.auditAll(upload, options)}
        onError={check.fail}
      />
      <OptionFields value={options} onChange={setOptions} />
    </form>
  );
}
