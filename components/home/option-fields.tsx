import type { ReactNode } from "react";
import { MODE_LABELS } from "@/lib/bento/modes";
import { ENVIRONMENT_LABELS, MODES } from "@/lib/model/labels";
import { SetupFields } from "../forms/setup-fields";
import { TriggerFields } from "../model-run/trigger-fields";
import { Checkbox } from "../ui/fields";
import { Fold } from "../ui/fold";
import type { CheckOptions } from "./check-options";

const FLAGS = [
  {
    name: "lookup",
    label: "Ask SkillTester about my own files",
    hint: "Sends it the skill's name. Links are always looked up.",
  },
  { name: "strictGates", label: "Strict description check", hint: "Fails any “I” or “you” outside quotes." },
  {
    name: "pointers",
    label: "Check companions as pointers",
    hint: "For files that should cite sources, not retell them.",
  },
] as const;

export function OptionFields({
  value,
  onChange,
}: {
  value: CheckOptions;
  onChange: (options: CheckOptions) => void;
}): ReactNode {
  const chosen = (
    <span className="hidden font-normal text-muted sm:inline">
      {MODE_LABELS[value.mode]} · {ENVIRONMENT_LABELS[value.environment]}
    </span>
  );
  return (
    <Fold summary="Options" aside={chosen} className="-my-2 px-1">
      <SetupFields value={value} modes={MODES} onChange={(setup) => onChange({ ...value, ...setup })} />
      <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-3">
        {FLAGS.map(({ name, ...words }) => (
          <Checkbox
            key={name}
            {...words}
            checked={value[name]}
            onChange={({ target }) => onChange({ ...value, [name]: target.checked })}
          />
        ))}
      </div>
      {value.mode === "full" && (
        <TriggerFields value={value.triggers} onChange={(triggers) => onChange({ ...value, triggers })} />
      )}
    </Fold>
  );
}
