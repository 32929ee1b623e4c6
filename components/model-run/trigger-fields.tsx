import type { ComponentProps, ReactNode } from "react";
import { TextArea } from "../ui/fields";
import { Notice } from "../ui/notice";
import { problemWith, type TriggerDraft } from "./trigger-draft";

interface TriggerFieldsProps {
  value: TriggerDraft;
  onChange: (draft: TriggerDraft) => void;
}

export function TriggerFields({ value, onChange }: TriggerFieldsProps): ReactNode {
  const field = (key: keyof TriggerDraft): ComponentProps<"textarea"> => ({
    rows: 3,
    value: value[key],
    onChange: (event) => onChange({ ...value, [key]: event.target.value }),
  });
  const problem = problemWith(value);
  return (
    <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
      <TextArea label="Prompts that should load it, one a line" {...field("wanted")} />
      <TextArea label="Prompts that should not, one a line" {...field("unwanted")} />
      <TextArea
        label="Your other skills, one a line or as frontmatter"
        placeholder="name: description"
        className="sm:col-span-2"
        {...field("otherSkills")}
      />
      {problem && (
        <Notice tone="error" className="sm:col-span-2">
          {problem}
        </Notice>
      )}
    </div>
  );
}
