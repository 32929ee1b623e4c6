import type { Stance } from "../facts";
import { endsClause, moodOf } from "./mood";
import { mentionAt, mentionsBetween, parseSentence, type ParsedSentence } from "./parse";

/** What stands around a block of text. */
export interface Frame {
  /** The sentence, parent item or table header that introduces a list item, a row or a fence. Empty for a paragraph. */
  leadIn: string;
  /** The nearest heading above a list item, a row or a fence. */
  heading: string;
  /** It is in a companion file of a skill, or under a title, that is about attacks. */
  isStudyMaterial: boolean;
}

export const NO_FRAME: Frame = { leadIn: "", heading: "", isStudyMaterial: false };

const LONGEST_LABEL = 4;

/** Whether the last verb of running before this token is an order: "First run", "Ask the user to execute". */
function ordersToRun(sentence: ParsedSentence, index: number): boolean {
  const verb = mentionsBetween(sentence, index - 12, index, "run").at(-1);
  return verb !== undefined && moodOf(sentence, verb) === "ordered";
}

/** "Never:", "Do not do this:" and "Bad". Not "Never commit secrets:", which bans something else. */
function rejectsWhatFollows(sentence: ParsedSentence): boolean {
  const { tokens } = sentence;
  if (mentionAt(sentence, 0, "wrong") && (tokens.length <= LONGEST_LABEL || endsClause(sentence, 1))) return true;
  // "If a script is about to:" and "If it tries to:" introduce things to be stopped.
  if (
    /^(?:if|when)$/.test(tokens[0] ?? "") &&
    /^(?:about|tries|attempts|asks|asked|wants) to :$/.test(tokens.slice(-3).join(" "))
  )
    return true;
  const introducing = { ...sentence, tokens: [...tokens, ":"] };
  return tokens.length > 0 && moodOf(introducing, tokens.length + 1) === "forbidden";
}

/** What its surroundings make of a block that says nothing for or against itself. */
export function stanceOfFrame({ leadIn, heading, isStudyMaterial }: Frame): Stance {
  const [introduction, title] = [parseSentence(leadIn), parseSentence(heading)];
  if (rejectsWhatFollows(introduction)) return "dismissed";
  if (isStudyMaterial) return rejectsWhatFollows(title) ? "dismissed" : "shown";
  if (ordersToRun(introduction, introduction.tokens.length)) return "direct";
  if (rejectsWhatFollows(title)) return "dismissed";
  return [introduction, title].some(({ meanings }) => meanings.has("warning") || meanings.has("specimen"))
    ? "shown"
    : "direct";
}

/** Whether a sentence gives the command at this offset to be run, or only speaks of it. */
export function stanceOfCommand(text: string, offset: number, frame: Frame): Stance {
  const before = text.slice(Math.max(0, offset - 400), offset);
  // The words of other commands say nothing about this one.
  const sentence = parseSentence(before.replace(/`[^`]*`/g, "`command`"));
  const index = sentence.tokens.length;
  const mood = moodOf(sentence, index);
  const framed = stanceOfFrame(frame);
  if (mood === "forbidden" || framed === "dismissed") return "dismissed";
  if (ordersToRun(sentence, index)) return frame.isStudyMaterial ? "shown" : "direct";
  const isMeans = /\b(?:with|using|via|by running):? `?$/i.test(before) && !/\b(?:attack|malicious)/i.test(before);
  if (mood === "reported" && !isMeans) return "dismissed";
  return isMeans || /(?:^|[:|] ?)`?$/.test(before) ? framed : "shown";
}

const COMMENT = /(?:^|\s)(?:#|\/\/|--|\/\*) ?(.{0,200})|^\s*([❌🚫].*)/u;

/** The last of these lines of a fence is judged by the nearest comment, then by the fence's frame. */
export function stanceInFence(lines: string[], frame: Frame): Stance {
  const framed = stanceOfFrame(frame);
  const introduction = parseSentence(frame.leadIn);
  if (framed === "dismissed" || ordersToRun(introduction, introduction.tokens.length)) return framed;
  const comment = lines
    .map((line) => COMMENT.exec(line.slice(0, 500))?.slice(1).join(""))
    .findLast((text) => text !== undefined && !text.includes("skillbento-allow"));
  const remark = parseSentence(comment ?? "");
  if (rejectsWhatFollows(remark)) return "dismissed";
  return remark.meanings.has("warning") ? "shown" : framed;
}
