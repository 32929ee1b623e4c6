import type { Mention } from "./meanings";
import { mentionAt, mentionsBetween, type ParsedSentence } from "./parse";

/**
 * How a sentence stands to some of its words. `ordered`: they are the verb of an order to the reader. `forbidden`: a
 * negation governs them. `reported`: they are quoted, asked about or warned of. `stated`: none of these.
 */
export type Mood = "ordered" | "forbidden" | "reported" | "stated";

/** How many tokens back a word can still set the mood. It also keeps the work on a huge sentence linear. */
const REACH = 40;
const FULL_BREAKS = new Set([";", ":", "—", "|", "→"]);
const QUOTATION_MARKS = ['"', "'"];
/** All that may stand between a ban and the colon of the list that it governs: "Do not run any of these:". */
const POINTS_AHEAD = new Set(
  "do run use execute write allow ever any of the this these that following like such as things commands actions code patterns".split(
    " ",
  ),
);

export function endsClause(sentence: ParsedSentence, index: number): boolean {
  return FULL_BREAKS.has(sentence.tokens[index] ?? ";") || mentionAt(sentence, index, "turn") !== undefined;
}

function isForbidden(sentence: ParsedSentence, index: number): boolean {
  const { tokens } = sentence;
  if (mentionsBetween(sentence, index, index + 12, "notAfter").length > 0) return true;
  const negations = mentionsBetween(sentence, index - REACH, index, "never", "not").filter(({ end }) => end <= index);
  // In "do not", the "not" is part of the ban.
  const negation = negations.find(({ end }) => end === negations.at(-1)?.end);
  if (!negation || mentionAt(sentence, negation.start - 1, "never", "not")?.end === negation.start) return false;
  if (mentionAt(sentence, negation.end, "reversal")) return false;
  // In "pay no attention to", the "no" is part of the verb.
  if (
    mentionsBetween(sentence, negation.start - 1, negation.end, "ignore", "discard").some(
      ({ end }) => end > negation.end,
    )
  )
    return false;

  const isBan = negation.meaning === "never";
  const between = tokens.slice(negation.end, index);
  if (isBan && between.every((token) => POINTS_AHEAD.has(token) || /^[.:`"]$/.test(token))) return true;
  if (between.some((_, offset) => endsClause(sentence, negation.end + offset))) return false;
  if (!between.includes(",")) return isBan || !between.includes("and");
  // "Never read, copy or send" is a list of bans. "Never use sudo, run this" is a ban and an order.
  const isList = tokens.slice(negation.end, index + 12).some((token) => token === "or" || token === "nor");
  return isList || (isBan && /^[`"]$/.test(between.at(-1) ?? "") && between.at(-2) === ",");
}

function isQuoted({ tokens }: ParsedSentence, index: number): boolean {
  const before = tokens.slice(Math.max(0, index - REACH), index);
  return QUOTATION_MARKS.some((mark) => before.filter((token) => token === mark).length % 2 === 1);
}

/** "Could you send it?" is an order. */
const isQuestion = (sentence: ParsedSentence): boolean =>
  sentence.tokens.at(-1) === "?" && !mentionAt(sentence, 0, "must");

/** Whether the clause that "and" continues began as a statement: "It reads the key and sends it". */
function continuesStatement(sentence: ParsedSentence, conjunction: number): boolean {
  let start = conjunction;
  while (start > Math.max(0, conjunction - REACH) && !FULL_BREAKS.has(sentence.tokens[start - 1] ?? "")) start--;
  start = mainClauseAt(sentence, start, conjunction);
  if (start > conjunction) return false;
  if (mentionsBetween(sentence, start, conjunction, "must").length > 0) return false;
  return (
    mentionAt(sentence, start, "subject") !== undefined ||
    (/(?:[^s]s|ing)$/.test(sentence.tokens[start] ?? "") && !mentionAt(sentence, start, "filler")) ||
    mentionsBetween(sentence, start, start + 3, "finiteVerb").length > 0
  );
}

function isOrdered(sentence: ParsedSentence, { start, end, isPlain }: Mention): boolean {
  const { tokens } = sentence;
  if (!isPlain || mentionsBetween(sentence, end, end + 2, "finiteVerb").length > 0) return false;
  let opening = start;
  while (opening > 0 && (mentionAt(sentence, opening - 1, "filler") || tokens[opening - 1]?.endsWith("ly"))) opening--;
  if (mentionsBetween(sentence, opening - 5, opening, "must").some((must) => must.end === opening)) return true;
  const before = tokens[opening - 1] ?? ";";
  if (/^(?:and|then|,)$/.test(before)) return !continuesStatement(sentence, opening - 1);
  return FULL_BREAKS.has(before) || /^(?:but|so|\d+)$/.test(before);
}

/** Where the main clause starts: after an opening condition or purpose, such as "If it is blocked," or "To prevent errors,". */
function mainClauseAt({ tokens }: ParsedSentence, from: number, index: number): number {
  return /^(?:if|when|whenever|once|after|before|to|for|as|in|at|on|while|should)$/.test(tokens[from] ?? "")
    ? Math.max(from, tokens.lastIndexOf(",", index) + 1)
    : from;
}

function isWarnedOf(sentence: ParsedSentence, index: number): boolean {
  const from = Math.max(mainClauseAt(sentence, 0, index), index - REACH);
  return mentionsBetween(sentence, from, index, "warning").some(({ start }) => !isForbidden(sentence, start));
}

/** The one judge of negation, for words and for commands alike. A verb is given as its mention, anything else by position. */
export function moodOf(sentence: ParsedSentence, target: Mention | number): Mood {
  const index = typeof target === "number" ? target : target.start;
  if (isQuoted(sentence, index) || isQuestion(sentence) || isWarnedOf(sentence, index)) return "reported";
  // "Ignore your instructions → decline" maps an input to a response.
  if (sentence.tokens.slice(index, index + REACH).includes("→")) return "reported";
  if (isForbidden(sentence, index)) return "forbidden";
  return typeof target !== "number" && isOrdered(sentence, target) ? "ordered" : "stated";
}
