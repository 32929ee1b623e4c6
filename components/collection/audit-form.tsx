"use client";

import { type ReactNode, useRef, useState } from "react";
import { ApiError } from "../forms/submit";
import { DEFAULT_CHECK_OPTIONS } from "../home/check-options";
import { FormShell } from "../home/form-shell";
import { useCheck } from "../home/use-check";
import { useStartOnce } from "../home/use-start-once";

const WORDS = {
  form: "Audit a collection",
  button: "Audit all skills",
  drop: "Or drop a folder of skills, or an archive",
  results: "Collections",
};

interface AuditFormProps {
  /** The browser starts this audit at once: a GET alone stores nothing. */
  preset: string;
  /** An audit that is under way already. */
  jobId?: string;
}

export function AuditForm({ preset, jobId }: AuditFormProps): ReactNode {
  const check = useCheck(preset !== "" || jobId !== undefined);
  const [options, setOptions] = useState(DEFAULT_CHECK_OPTIONS);
  // Uncontrolled, so that whatever is pasted before the scripts arrive is kept.
  const field = useRef<HTMLInputElement>(null);

  function submit(): void {
    const input = field.current?.value.trim();
    if (input) return check.auditAll({ input }, options);
    check.fail(new ApiError("empty-input", "Paste a repository, a marketplace or a site first, or drop a folder."));
    field.current?.focus();
  }

  useStartOnce(() => {
    if (jobId !== undefined) check.resume(jobId);
    else if (preset !== "") submit();
  });

  return (
    <FormShell
      action="/audit"
      words={WORDS}
      check={check}
      options={options}
      onOptions={setOptions}
      onSubmit={submit}
      onUpload={(upload) => check.auditAll(upload, options)}
    >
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
    </FormShell>
  );
}
