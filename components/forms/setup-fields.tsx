import type { ReactNode } from "react";
import { MODE_LABELS } from "@/lib/bento/modes";
import { capitalise } from "@/lib/model/words";
import { ENVIRONMENT_LABELS, NEED_LABELS, NEEDS, USER_LEVEL_LABELS } from "@/lib/model/labels";
import type { Environment, Mode, UserLevel } from "@/lib/model/options";
import { Checkbox, Select } from "../ui/fields";
import type { Setup } from "./setup";

interface SetupFieldsProps {
  value: Setup;
  modes: readonly Mode[];
  onChange: (setup: Setup) => void;
}

const NOTHING_ALLOWED = { shell: false, files: false, network: false, scripts: false };

/** The fields are named as the report page's query is, so that a plain form can submit them. */
export function SetupFields({ value, modes, onChange }: SetupFieldsProps): ReactNode {
  // Whoever names their setup wants it to count, and it counts only from semi-static on.
  const choose = (change: Partial<Setup>): void =>
    onChange({ ...value, mode: value.mode === "static" ? "semi-static" : value.mode, ...change });
  const policy = value.policy ?? NOTHING_ALLOWED;
  return (
    <div className="@container min-w-0 flex-1">
      <div className="grid grid-cols-2 gap-x-1.5 gap-y-3 @lg:gap-x-3 @lg:grid-cols-[1fr_1fr_1.5fr]">
        <Select
          label="Environment"
          name="environment"
          options={ENVIRONMENT_LABELS}
          value={value.environment}
          onChange={({ target }) => choose({ environment: target.value as Environment })}
        />
        <Select
          label="Your level"
          name="userLevel"
          options={USER_LEVEL_LABELS}
          value={value.userLevel}
          onChange={({ target }) => choose({ userLevel: target.value as UserLevel })}
        />
        <Select
          label="Scoring mode"
          name="mode"
          className="col-span-2 @lg:col-span-1"
          options={Object.fromEntries(modes.map((mode) => [mode, MODE_LABELS[mode]]))}
          value={value.mode}
          onChange={({ target }) => choose({ mode: target.value as Mode })}
        />
        {value.environment === "enterprise" && (
          <fieldset className="col-span-full flex flex-wrap gap-x-5">
            <legend className="text-[0.8125rem] font-medium text-muted">Your policy allows</legend>
            <input type="hidden" name="policy" value="none" />
            {NEEDS.map((need) => (
              <Checkbox
                key={need}
                label={capitalise(NEED_LABELS[need])}
                name="policy"
                value={need}
                checked={policy[need]}
                onChange={({ target }) => choose({ policy: { ...policy, [need]: target.checked } })}
              />
            ))}
          </fieldset>
        )}
      </div>
    </div>
  );
}
