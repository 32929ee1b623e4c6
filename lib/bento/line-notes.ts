import type { Evaluation } from "@/lib/model/evaluation";
import { failsSkill } from "@/lib/model/fails-skill";
import type { Tone } from "./panels";

export interface LineNote {
  file: string;
  line: number;
  tone: Tone;
  title: string;
  fix: string;
}

/** Every finding that belongs under a line of the source. */
export function lineNotes({ gates, portability, security }: Evaluation): LineNote[] {
  const note = ({ file, line, title, fix }: Omit<LineNote, "tone">, tone: Tone): LineNote => ({
    file,
    line,
    title,
    fix,
    tone,
  });
  return [
    ...gates.results.flatMap(({ failures }) => failures).map((finding) => note(finding, "error")),
    ...security.findings
      .filter(({ kind }) => kind !== "capability")
      .map((finding) => note(finding, failsSkill(finding) ? "error" : "warning")),
    ...[...portability, ...security.syntaxErrors].map((finding) => note(finding, "warning")),
    ...gates.warnings.map((finding) => note(finding, "neutral")),
  ];
}
