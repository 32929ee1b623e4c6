import type { Evaluation } from "@/lib/model/evaluation";
import { failsSkill, isCapabilityNote } from "@/lib/model/fails-skill";
import type { Tone } from "./panels";

export interface LineNote {
  file: string;
  line: number;
  tone: Tone;
  rule: string;
  title: string;
  message: string;
  fix: string;
}

/** Every finding that belongs under a line of the source. */
export function lineNotes({ gates, portability, security, integrity }: Evaluation): LineNote[] {
  const note = ({ file, line, rule, title, message, fix }: Omit<LineNote, "tone">, tone: Tone): LineNote => ({
    file,
    line,
    rule,
    title,
    message,
    fix,
    tone,
  });
  return [
    ...gates.results.flatMap(({ failures }) => failures).map((finding) => note(finding, "error")),
    ...security.findings
      .filter((finding) => !isCapabilityNote(finding))
      .map((finding) => note(finding, failsSkill(finding) ? "error" : "warning")),
    ...integrity.findings.map((finding) => note(finding, finding.severity)),
    ...[...portability, ...(integrity.status === "not-run" ? security.syntaxErrors : [])].map((finding) =>
      note(finding, "warning"),
    ),
    ...gates.warnings.map((finding) => note(finding, "neutral")),
  ];
}
