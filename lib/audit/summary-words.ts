import { ANSWER_TONES } from "@/lib/bento/importance";
import type { Fact } from "@/lib/bento/panels";
import { ANSWER_LEVELS, ANSWER_WORDS, gravestOf, type AnswerLevel } from "@/lib/model/answer-levels";
import type { CollectionSummary } from "@/lib/model/collection";
import type { Plugin } from "@/lib/model/plugin";
import { count, formatNumber, listOf } from "@/lib/model/words";

/** One row of the lid, and of the preview image. */
const FACTS_SHOWN = 6;
const OBJECTIONS = [
  ["avoid", "not to install"],
  ["review", "to read first"],
  ["faulty", "with faults"],
] as const;

/** A collection that was stored before reports had an answer has only its failures to go by. */
function headlineWithoutAnswers({ total, failures }: CollectionSummary): string {
  if (failures.length === 0) return `${count(total, "skill")} checked`;
  const verb = failures.length === 1 ? "fails" : "fail";
  return `${formatNumber(failures.length)} of ${count(total, "skill")} ${verb} a check`;
}

function objectionsIn(amountOf: (level: AnswerLevel) => number): string {
  return listOf(
    OBJECTIONS.flatMap(([level, words]) => (amountOf(level) > 0 ? `${formatNumber(amountOf(level))} ${words}` : [])),
  );
}

function skillsHeadline(summary: CollectionSummary): string {
  const { total, evaluated, answers } = summary;
  const objections = objectionsIn((level) => answers[level]);
  if (objections) return `${count(total, "skill")}: ${objections}`;
  if (answers.unknown > 0) return headlineWithoutAnswers(summary);
  if (evaluated < total) return `${formatNumber(evaluated)} of ${count(total, "skill")} could be checked`;
  return `${count(total, "skill")}: no objection found`;
}

/** The answers in one line, as in "419 skills: 2 not to install and 12 with faults". */
export function summaryHeadline(summary: CollectionSummary, plugins: Plugin[] = []): string {
  const objections = objectionsIn((level) => plugins.filter(({ answer }) => answer.level === level).length);
  const ofPlugins = `${count(plugins.length, "plugin")}: ${objections || "no objection found"}`;
  if (summary.total === 0) return ofPlugins;
  if (!objections) return skillsHeadline(summary);
  // Clean skills beside a harmful hook must not put "no objection found" into a title.
  return summary.objections.length > 0 ? `${skillsHeadline(summary)}. ${ofPlugins}` : ofPlugins;
}

function pluginFact(plugins: Plugin[]): Fact {
  const gravest = gravestOf(plugins.map(({ answer }) => answer.level));
  const amount = plugins.filter(({ answer }) => answer.level === gravest).length;
  const label = amount === plugins.length ? count(amount, "plugin") : `${amount} of ${count(plugins.length, "plugin")}`;
  const value = gravest === "clear" ? "No objection" : ANSWER_WORDS[gravest];
  return { label, value, tone: ANSWER_TONES[gravest], href: "#plugins" };
}

function answerFacts({ answers, failures }: CollectionSummary): Fact[] {
  if (answers.unknown > 0) {
    const failing: Fact = { label: "Invalid or unsafe", value: formatNumber(failures.length), href: "#failures" };
    return [{ label: "Answers", value: "Not recorded" }, ...(failures.length > 0 ? [failing] : [])];
  }
  return ANSWER_LEVELS.map((level) => {
    const label = ANSWER_WORDS[level];
    if (answers[level] === 0) return { label, value: "No skills" };
    return { label, value: count(answers[level], "skill"), tone: ANSWER_TONES[level], href: `?show=${level}#skills` };
  });
}

/** Each fact links to its block, or to its skills in the table. */
export function summaryFacts(summary: CollectionSummary, plugins: Plugin[] = []): Fact[] {
  const { evaluated, unreadable, incompleteScans, standingCost } = summary;
  const unread = unreadable.length + incompleteScans.length;
  const label = "Not fully checked";
  const gaps: Fact =
    unread > 0
      ? { label, value: formatNumber(unread), tone: "warning", href: "#not-fully-checked" }
      : { label, value: "None" };
  const ofPlugins = plugins.length > 0 ? [pluginFact(plugins)] : [];
  if (evaluated === 0) return summary.total === 0 ? ofPlugins : [...ofPlugins, gaps];
  const cost = { label: "Tokens per chat", value: formatNumber(standingCost.tokens), href: "#standing-cost" };
  return [...ofPlugins, ...answerFacts(summary), gaps, cost].slice(0, FACTS_SHOWN);
}
