import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Preset } from "@/lib/bento/schema";
import { Illustration } from "../blocks/illustration";

const LOOKS = {
  strong: { preset: "celebration", tint: "bg-good-soft" },
  weak: { preset: "neutral", tint: "bg-warn-soft" },
  broken: { preset: "technical", tint: "bg-accent-soft" },
  unsafe: { preset: "warning", tint: "bg-bad-soft" },
} satisfies Record<string, { preset: Preset; tint: string }>;

export interface ExampleSkill {
  id: keyof typeof LOOKS;
  label: string;
  blurb: string;
  files: { path: string; text: string }[];
}

interface ExamplesProps {
  examples: ExampleSkill[];
  disabled: boolean;
  onPick: (example: ExampleSkill) => void;
}

export function Examples({ examples, disabled, onPick }: ExamplesProps): ReactNode {
  return (
    <section className="mt-10">
      <h2 className="mb-4 px-1 font-display text-2xl font-bold tracking-tight">Or taste an example</h2>
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-4">
        {examples.map((example) => (
          <li key={example.id} className="grid grid-cols-1">
            <button
              type="button"
              disabled={disabled}
              onClick={() => onPick(example)}
              className={`group flex items-center gap-4 rounded-tile p-4 text-left transition motion-safe:hover:-translate-y-0.5 lg:flex-col lg:items-start lg:gap-2 lg:p-5 ${LOOKS[example.id].tint}`}
            >
              <Illustration preset={LOOKS[example.id].preset} className="w-18" />
              <span className="min-w-0">
                <span className="flex items-center gap-2 font-display text-lg font-bold">
                  {example.label}
                  <ArrowRight size={16} className="transition motion-safe:group-hover:translate-x-1" />
                </span>
                <span className="block text-sm text-muted">{example.blurb}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
