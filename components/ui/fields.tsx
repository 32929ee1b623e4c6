import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

const CONTROL =
  "min-h-10 w-full min-w-0 rounded-xl border border-edge/60 bg-surface px-3 py-2 text-ink placeholder:text-muted sm:text-sm";

interface Labelled {
  label: string;
  /** Applies to the wrapper, for layout. */
  className?: string;
}

function Field({ label, className = "", children }: Labelled & { children: ReactNode }): ReactNode {
  return (
    <label className={`grid min-w-0 content-start gap-1.5 ${className}`}>
      <span className="text-[0.8125rem] font-medium text-muted">{label}</span>
      {children}
    </label>
  );
}

export function TextField({ label, className, ...rest }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <Field label={label} className={className}>
      <input className={CONTROL} {...rest} />
    </Field>
  );
}

export function TextArea({ label, className, ...rest }: Labelled & ComponentProps<"textarea">): ReactNode {
  return (
    <Field label={label} className={className}>
      <textarea className={`${CONTROL} font-mono`} spellCheck={false} {...rest} />
    </Field>
  );
}

interface SelectProps extends Labelled, ComponentProps<"select"> {
  /** Value to label, in the order shown. */
  options: Record<string, string>;
}

export function Select({ label, className, options, ...rest }: SelectProps): ReactNode {
  return (
    <Field label={label} className={className}>
      <span className="relative">
        <select className={`${CONTROL} appearance-none truncate pr-7`} {...rest}>
          {Object.entries(options).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
        <ChevronDown size={16} className="pointer-events-none absolute top-1/2 right-2 -translate-y-1/2 text-muted" />
      </span>
    </Field>
  );
}

export function Checkbox({
  label,
  hint,
  ...rest
}: { label: string; hint?: string } & ComponentProps<"input">): ReactNode {
  return (
    <label className="flex gap-2.5 py-1 text-sm">
      <input type="checkbox" className="mt-0.5 size-4 shrink-0" {...rest} />
      <span>
        {label}
        {hint && <span className="block text-[0.8125rem] text-muted">{hint}</span>}
      </span>
    </label>
  );
}
