import { printable } from "@/lib/export/printable";
import { ANSWER_LEVELS, ANSWER_WORDS } from "@/lib/model/answer-levels";
import { count, formatNumber, listOf, shorten } from "@/lib/model/words";
import type { Checked } from "./checked";
import type { InstallReview } from "./review";

// Claude Code moves a hook's text to a file past 10,000 characters, and a person reads far less.
const COMMANDS_SHOWN = 4;
const NAMES_SHOWN = 6;
const RULES_SHOWN = 4;
const COMMAND_CHARACTERS = 160;
const LINE_CHARACTERS = 300;

export interface HookReply {
  systemMessage?: string;
  hookSpecificOutput?: { hookEventName: "PreToolUse"; permissionDecision: "ask"; permissionDecisionReason: string };
}

function needsApproval({ checked, doubts }: InstallReview): boolean {
  return doubts.length > 0 || checked.some((each) => each.needsApproval);
}

function firstFew(items: string[], shown: number): string {
  const distinct = [...new Set(items)];
  return listOf(distinct.length > shown ? [...distinct.slice(0, shown), `${distinct.length - shown} more`] : distinct);
}

function howMany(checked: Checked[]): string {
  const ofKind = (kind: Checked["kind"]): number => checked.filter((each) => each.kind === kind).length;
  return listOf((["skill", "plugin"] as const).flatMap((kind) => (ofKind(kind) > 0 ? count(ofKind(kind), kind) : [])));
}

/** One line for each answer that occurs, gravest first, with the ids of the rules behind it. */
function answerLines(checked: Checked[], describe: (group: Checked[]) => string): string[] {
  return ANSWER_LEVELS.flatMap((level) => {
    const group = checked.filter(({ answer }) => answer === level);
    const rules = firstFew(
      group.flatMap(({ reasons }) => reasons),
      RULES_SHOWN,
    );
    return group.length === 0 ? [] : `${ANSWER_WORDS[level]}: ${describe(group)}${rules && ` (${rules})`}.`;
  });
}

function rulesLines({ checked, rulesFile }: InstallReview): string[] {
  if (rulesFile === undefined) return [];
  const violators = checked.filter(({ violations }) => violations.length > 0);
  const broken = firstFew(
    violators.flatMap(({ violations }) => violations),
    RULES_SHOWN,
  );
  const accepted = [...new Set(checked.flatMap((each) => each.accepted))].slice(0, RULES_SHOWN);
  return [
    violators.length > 0 ? `Not allowed by ${rulesFile}: ${howMany(violators)} (${broken}).` : `Rules: ${rulesFile}.`,
    ...accepted.map((acceptance) => `Accepted: ${acceptance}`),
  ];
}

function benchmarkLines(checked: Checked[]): string[] {
  const benchmarks = checked.flatMap(({ name, benchmark }) => (benchmark ? [{ name, ...benchmark }] : []));
  const results = benchmarks.flatMap(({ name, status, overall }) => {
    const age = status === "older-version" ? " in an older version" : "";
    return status === "not-tested" || overall === undefined ? [] : `${name}, Overall ${formatNumber(overall)}${age}`;
  });
  if (results.length > 0) return [`SkillTester: ${results.slice(0, NAMES_SHOWN).join("; ")}.`];
  const wasAsked = benchmarks.some(({ reason }) => reason === "no-match" || reason === "different-description");
  return wasAsked ? [`SkillTester has no benchmark of ${benchmarks.length === 1 ? "it" : "these"}.`] : [];
}

function section({ command }: InstallReview, lines: string[]): string[] {
  const heading = shorten(command.replaceAll("\n", " && "), COMMAND_CHARACTERS);
  return [`- ${heading}`, ...lines.map((line) => `  ${shorten(line, LINE_CHARACTERS)}`)].map(printable);
}

/** Where nobody can be asked, as under `claude -p`, the model reads this. So it holds no word of a skill, not its name. */
function reasonFor(review: InstallReview): string[] {
  const doubts = [...new Set(review.doubts)].slice(0, RULES_SHOWN);
  const objections = review.checked.filter(({ answer }) => answer !== "clear");
  return section(review, [...answerLines(objections, howMany), ...doubts, ...rulesLines(review)]);
}

/** Only the user sees this. */
function noticeFor(review: InstallReview): string[] {
  const names = (group: Checked[]): string =>
    firstFew(
      group.map(({ name }) => name),
      NAMES_SHOWN,
    );
  const answers = review.checked.length > 0 ? answerLines(review.checked, names) : ["It installs nothing."];
  return section(review, [...answers, ...review.remarks, ...benchmarkLines(review.checked), ...rulesLines(review)]);
}

function messageOf(opening: string, sections: string[][], closing: string[] = []): string {
  const rest = sections.length - COMMANDS_SHOWN;
  const more = rest > 0 ? [`- ${count(rest, "more command")}`] : [];
  return [opening, ...sections.slice(0, COMMANDS_SHOWN).flat(), ...more, ...closing].join("\n");
}

/** Never `allow`, which would skip the user's own permission prompt for the whole command. */
export function hookReply(reviews: InstallReview[]): HookReply {
  const doubtful = reviews.filter(needsApproval);
  if (doubtful.length === 0) {
    return { systemMessage: messageOf("Skillbento checked this install:", reviews.map(noticeFor)) };
  }
  const reason = messageOf("Skillbento: a person should decide on this install.", doubtful.map(reasonFor), [
    "To see which skills and why, run skillbento audit on the source.",
  ]);
  return {
    hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "ask", permissionDecisionReason: reason },
  };
}
