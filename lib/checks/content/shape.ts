import type { SkillReading } from "./reading";
import { sumOf } from "./scale";
import type { WeighedStatement } from "./substance";

const FIRM = /\b(?:must|exactly|always|never|mandatory|required)\b|必须|必須|务必|严禁/;

/** What a skill is built of. */
export interface Shape {
  steps: number;
  /** Its sections are headed “Step 1”, “Phase 2” and so on. */
  isStaged: boolean;
  codeLines: number;
  commandLines: number;
  /** Share of statements that name something in inline code. */
  technical: number;
  /** Share of statements that give a firm order. */
  firm: number;
  references: number;
}

export function shapeOf({ samples, headings, companions, main }: SkillReading, statements: WeighedStatement[]): Shape {
  const stepHeadings = main.sections.filter(
    ({ heading }, index) => headings[index]?.includes("steps") && /[\d一二三四五六七八九]/.test(heading),
  );
  const numbered = statements.filter(
    ({ block, opensBlock, credit }) => block.ordered && block.depth === 1 && opensBlock && credit > 0.5,
  );
  const inWorkflow = numbered.filter(({ topics }) => topics.has("steps"));
  const linesOf = (kind: string): number => sumOf(samples, (sample) => (sample.kind === kind ? sample.lines : 0));
  return {
    steps: [stepHeadings, inWorkflow, numbered].find((found) => found.length >= 3)?.length ?? 0,
    isStaged: stepHeadings.filter(({ heading }) => !/^\d/.test(heading)).length >= 3,
    codeLines: linesOf("commands") + linesOf("source"),
    commandLines: linesOf("commands"),
    technical: statements.filter(({ codeSpans }) => codeSpans.length > 0).length / (statements.length || 1),
    firm: statements.filter(({ text }) => FIRM.test(text)).length / (statements.length || 1),
    references: companions.files.filter(({ role, named }) => role === "reference" && named).length,
  };
}
