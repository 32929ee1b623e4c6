import type { AnswerLevel } from "@/lib/model/answer-levels";
import type { Benchmark } from "@/lib/model/benchmark";
import type { SubjectKind } from "@/lib/model/oversight";
import { applyRules } from "@/lib/policy/apply-rules";
import type { Subject } from "@/lib/policy/subject";
import type { TeamRules } from "@/lib/policy/team-rules";

/** What the guard knows of one skill or plugin. Only `name` is the skill's own text. */
export interface Checked {
  kind: SubjectKind;
  name: string;
  contentHash: string;
  /** Less what the team has accepted. */
  answer: AnswerLevel;
  /** The ids of the rules behind the answer. */
  reasons: string[];
  /** The ids of the team's rules that it breaks. */
  violations: string[];
  /** Each accepted finding's rule, with the team's reason. */
  accepted: string[];
  needsApproval: boolean;
  benchmark?: Benchmark;
}

export function checkSubject(subject: Subject, rules: TeamRules): Checked {
  const { kind, name, contentHash, path } = subject;
  const { answer, problems } = applyRules(subject, rules, { folders: [path] });
  const open = problems.filter(({ accepted }) => !accepted);
  return {
    kind,
    name,
    contentHash,
    answer,
    reasons: answer === "clear" ? [] : open.filter((problem) => problem.answer === answer).map(({ rule }) => rule),
    violations: open.filter(({ group }) => group === "rules").map(({ rule }) => rule),
    accepted: problems.flatMap(({ rule, accepted }) => (accepted ? `${rule}: ${accepted.reason}` : [])),
    needsApproval: answer === "avoid" || answer === "review" || open.some(({ fails }) => fails),
  };
}
