import { ArrowRight } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { DropZone } from "../forms/drop-zone";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import type { CheckOptions } from "./check-options";
import { CheckStatus } from "./check-status";
import { OptionFields } from "./option-fields";
import type { Check } from "./use-check";

interface FormShellProps extends Pick<ComponentProps<typeof DropZone>, "onUpload"> {
  /** Where the form goes before the scripts arrive. */
  action: string;
  /** `results` names what the form makes, as in "Reports". */
  words: { form: string; button: string; drop: string; results: string };
  check: Check;
  options: CheckOptions;
  onOptions: (options: CheckOptions) => void;
  onSubmit: () => void;
  /** The field named `input`. */
  children: ReactNode;
}

/** All of the check's form and of the audit's, but for the field. */
export function FormShell(props: FormShellProps): ReactNode {
  const { action, words, check, options, onOptions, onSubmit, onUpload, children } = props;
  const isBusy = check.state.phase === "running";
  return (
    <form
      action={action}
      aria-label={words.form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      className="grid grid-cols-1 gap-4 rounded-tile bg-surface p-3 sm:p-4"
    >
      <div className="flex flex-col gap-2 rounded-2xl border-2 border-ink p-2 outline-offset-2 outline-accent has-[[name=input]:focus-visible]:outline-2 sm:flex-row sm:items-end">
        {children}
        <Button type="submit" look="primary" size="large" disabled={isBusy} className="rounded-xl!">
          {words.button}
          <ArrowRight size={18} />
        </Button>
      </div>
      <noscript>
        <Notice tone="warning">
          {words.results} can be read without JavaScript, but making one needs it, or the API or command line.
        </Notice>
      </noscript>
      <CheckStatus check={check} options={options} />
      <DropZone label={words.drop} disabled={isBusy} onUpload={onUpload} onError={check.fail} />
      <OptionFields value={options} onChange={onOptions} />
    </form>
  );
}
