import type { Answer, AnswerReason } from "@/lib/model/answer";
import { ANSWER_LEVELS, type AnswerLevel } from "@/lib/model/answer-levels";
import type { Evaluation } from "@/lib/model/evaluation";
import { failsSkill } from "@/lib/model/fails-skill";
import type { Finding } from "@/lib/model/finding";
import type { Plugin } from "@/lib/model/plugin";
import type { Security, SecurityFinding } from "@/lib/model/security";
import { count, sentencesOf } from "@/lib/model/words";

type AnswerFacts = Pick<Evaluation, "security"> & Partial<Pick<Evaluation, "gates" | "integrity" | "plugin">>;

function isAccusation(finding: SecurityFinding): boolean {
  return finding.severity === "high" && finding.kind === "hostile";
}

function isOnlyForReview(finding: SecurityFinding): boolean {
  return finding.review === true && !failsSkill(finding);
}

function andMore(total: number, noun: string): string {
  return total > 1 ? ` (and ${count(total - 1, `more ${noun}`)})` : "";
}

/** One reason for each rule: what was found on its line, which a reader can check, and any doubt about it. */
function reasonsOf(findings: Pick<Finding, "rule" | "title" | "message" | "file" | "line">[]): AnswerReason[] {
  const firsts = findings.filter(({ rule }, index) => findings.findIndex((other) => other.rule === rule) === index);
  return firsts.map(({ rule, title, message, file, line }) => {
    const found = sentencesOf(message)
      .filter((sentence, at) => at === 0 || sentence.includes("only be an example"))
      .join(" ");
    const total = findings.filter((other) => other.rule === rule).length;
    return { text: `${title}${andMore(total, "place")}. ${found}`, rule, file, line };
  });
}

function incompleteScan({ status, coverage }: Security): AnswerReason[] {
  const rule = "incomplete-scan";
  const unread = coverage.files.filter((file) => file.matters && !file.scanned);
  const [first] = unread;
  if (first) {
    const cause = first.reason ? ` ${first.reason.replace(/\.?$/, ".")}` : "";
    const text = `The scan could not read ${first.path}${andMore(unread.length, "file")}.${cause}`;
    return [{ text, rule, file: first.path }];
  }
  return status === "measured" || status === "model-judged" ? [] : [{ text: "The scan did not finish.", rule }];
}

/** A plugin's files are not among the skill's, so the place goes into the words. */
function pluginReasons({ name, answer }: Plugin): AnswerReason[] {
  return answer.reasons.map(({ text, rule, file, line }) => {
    const place = file && line ? `, at ${file}:${line}` : "";
    return { text: `In its plugin ${name}${place}: ${text}`, rule };
  });
}

/** The first level that has a reason wins. A plugin that would be installed with the skill counts too. */
export function answerOf({ security, gates, integrity, plugin }: AnswerFacts): Answer {
  const reasons: Record<AnswerLevel, AnswerReason[]> = {
    avoid: reasonsOf(security.findings.filter(isAccusation)),
    review: [
      ...reasonsOf([...security.findings.filter(failsSkill), ...security.findings.filter(isOnlyForReview)]),
      ...incompleteScan(security),
    ],
    faulty: reasonsOf([
      ...(gates?.results ?? []).flatMap((result) => result.failures),
      ...(integrity?.findings ?? []).filter((finding) => finding.severity === "error"),
    ]),
    clear: [],
  };
  if (plugin) reasons[plugin.answer.level].push(...pluginReasons(plugin));
  const level = ANSWER_LEVELS.find((each) => reasons[each].length > 0) ?? "clear";
  return { level, reasons: reasons[level] };
}
