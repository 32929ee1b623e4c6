import { withFingerprints, type Problem, type UnprintedProblem } from "@/lib/export/problems";
import { NEED_LABELS, NEEDS } from "@/lib/model/labels";
import { coversHost, coversSource } from "./patterns";
import type { Subject } from "./subject";
import { RULES_FILE, type TeamRules } from "./team-rules";

const VIOLATION = { group: "rules", level: "error", severity: "high", answer: "clear", fails: true } as const;

function hostViolations({ abilities }: Subject, allowed: string[], rulesFile: string): UnprintedProblem[] {
  return abilities
    .filter(({ kind, value }) => kind === "host" && !allowed.some((pattern) => coversHost(pattern, value)))
    .map(({ value, file, line }) => ({
      ...VIOLATION,
      rule: "host-not-allowed",
      title: "Calls a host that the rules do not allow",
      message: `It calls ${value}, which is not under allow.hosts in ${rulesFile}.`,
      fix: "Take the call out, or have the host added to the rules.",
      quote: value,
      file,
      line,
    }));
}

function needViolations({ abilities }: Subject, allowed: string[], rulesFile: string): UnprintedProblem[] {
  return NEEDS.filter((need) => !allowed.includes(need)).flatMap((need) => {
    const at = abilities.find(({ kind, value }) => kind === "need" && value === need);
    if (at === undefined) return [];
    return {
      ...VIOLATION,
      rule: "need-not-allowed",
      title: "Needs something that the rules do not allow",
      message: `It needs ${NEED_LABELS[need]}, and "${need}" is not under allow.needs in ${rulesFile}.`,
      fix: "Do without it, or have the need added to the rules.",
      quote: need,
      file: at.file,
      line: at.line,
    };
  });
}

/** A skill with no source was written where it lies, so no list of sources can object to it. */
function sourceViolations({ source, mainFile }: Subject, allowed: string[], rulesFile: string): UnprintedProblem[] {
  if (source === undefined || allowed.some((pattern) => coversSource(pattern, source))) return [];
  return [
    {
      ...VIOLATION,
      rule: "source-not-allowed",
      title: "Comes from a source that the rules do not allow",
      message: `It comes from ${source}, which is not under allow.sources in ${rulesFile}.`,
      fix: "Take it from an allowed source, or have this one added to the rules.",
      quote: source,
      file: mainFile,
      line: 1,
    },
  ];
}

export function violationsOf(subject: Subject, { allow = {}, file = RULES_FILE }: TeamRules): Problem[] {
  return withFingerprints([
    ...(allow.sources ? sourceViolations(subject, allow.sources, file) : []),
    ...(allow.hosts ? hostViolations(subject, allow.hosts, file) : []),
    ...(allow.needs ? needViolations(subject, allow.needs, file) : []),
  ]);
}
