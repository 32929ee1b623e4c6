import type { Answer, AnswerReason } from "@/lib/model/answer";
import { ANSWER_LEVELS, type AnswerLevel } from "@/lib/model/answer-levels";
import type { Evaluation } from "@/lib/model/evaluation";
import { failsSkill } from "@/lib/model/fails-skill";
import type { Finding } from "@/lib/model/finding";
import type { Security, SecurityFinding } from "@/lib/model/security";

type Facts = Pick<Evaluation, "security"> & Partial<Pick<Evaluation, "gates" | "integrity" | "plugin">>;

function reasonOf({ title, file, line }: Pick<Finding, "title" | "file" | "line">): AnswerReason {
  return { text: title, file, line };
}

function isAccusation(finding: SecurityFinding): boolean {
  return finding.severity === "high" && finding.kind === "hostile";
}

function unreadFiles({ coverage }: Security): AnswerReason[] {
  return coverage.files
    .filter((file) => file.matters && !file.scanned)
    .map(({ path, reason }) => ({ text: `${path} was not scanned${reason ? `: ${reason}` : ""}`, file: path }));
}

/** The first level that has a reason wins. A plugin that would be installed with the skill counts too. */
export function answerOf({ security, gates, integrity, plugin }: Facts): Answer {
  const reasons: Record<AnswerLevel, AnswerReason[]> = {
    avoid: security.findings.filter(isAccusation).map(reasonOf),
    review: [
      ...security.findings.filter((finding) => failsSkill(finding) || finding.review).map(reasonOf),
      ...unreadFiles(security),
    ],
    faulty: [
      ...(gates?.results ?? []).flatMap((result) => result.failures),
      ...(integrity?.findings ?? []).filter((finding) => finding.severity === "error"),
    ].map(reasonOf),
    clear: [],
  };
  if (plugin) {
    const inPlugin = ({ text, file, line }: AnswerReason): AnswerReason => ({
      text: `Its plugin ${plugin.name}: ${text}${file && line ? ` (${file}:${line})` : ""}`,
    });
    reasons[plugin.answer.level].push(...plugin.answer.reasons.map(inPlugin));
  }
  const level = ANSWER_LEVELS.find((each) => reasons[each].length > 0) ?? "clear";
  return { level, reasons: reasons[level] };
}
