import { stanceInSentence, type Frame } from "../context/stance";
import type { Place, Setting, Stance } from "../facts";
import { commandsIn, readSource } from "./code";
import { COMMAND_BIT, type Reading } from "./reading";
import type { Stretch } from "./stretches";

/** Lines that are read as one run of text. */
export interface Passage {
  file: string;
  /** Every line of the file; the passage is `first` to `last`, from 0. */
  lines: string[];
  first: number;
  last: number;
  keywords: Map<number, number>;
  setting: Setting;
  frame(): Frame;
  /** Commands are read where there is a keyword for one, unless this says otherwise. */
  commands?: "all" | "none";
  /** Has the last word over a sentence that reads as an order. */
  stanceAt?(row: number): Stance;
  /** Where findings are reported, for text that was cut out of another file. */
  origin?: Pick<Place, "line" | "decodedFrom">;
}

/** A longer sentence is read in overlapping windows, which bounds what any pattern can cost. */
const WINDOW = 1_200;
const OVERLAP = 400;
const LINE_MARKER = /^(?:>\s?){0,9}(?:(?:[-*+]|\d{1,4}[.)]|#{1,6}|\/\/) )?(?:\[[ x]\] )?/;
const EMPHASIS =
  /\*\*|(?<![^ (])[*_]{1,2}(?=[A-Za-z])|(?<=[A-Za-z.!])[*_]{1,2}(?![^ .,:)])|skillbento-allow [a-z-]{1,60}:?/g;
const SENTENCE_END = /`[^`]{1,600}`|(?<!\b(?:e\.g|i\.e|etc|vs))[.!?](?= [^a-z])|[。！]|<!--|-->/g;
const BARE_COMMAND =
  /(?<![\w`/.-])(?:(?:sudo )?(?:(?:curl|wget|iwr|irm) (?=-|["']?http|[\w-]{1,60}\.\w)|rm -|(?:ba|z)?sh (?:-[ci] |<\()|(?:nc|ncat|powershell|python3?|base64|chmod|crontab) -|chmod [0-7]{3}|dd if=|mkfs\.|(?:echo ["'\w]|cat [~./$]|tar -?c)(?=[^|>]{0,300}[|>])|(?:print)?env \| (?=curl|nc|base64)|eval ["$]|iex ?\())/g;

function* sentencesOf(text: string): Generator<[start: number, end: number]> {
  let start = 0;
  const ends = [...text.matchAll(SENTENCE_END)].flatMap(({ 0: mark, index }) =>
    mark.startsWith("`") ? [] : index + mark.length,
  );
  for (const end of [...ends, text.length]) {
    for (; end - start > WINDOW; start += WINDOW - OVERLAP) yield [start, start + WINDOW];
    if (end - start > 4) yield [start, end];
    start = end + Number(text[end] === " ");
  }
}

function* commandSpansOf(sentence: string): Generator<[start: number, command: string]> {
  for (const { 1: code = "", index } of sentence.matchAll(/`([^`]+)`/g))
    if (/ |^\.\//.test(code)) yield [index + 1, code.replaceAll("\\|", "|")];
  BARE_COMMAND.lastIndex = 0;
  const bare = BARE_COMMAND.exec(sentence.replace(/`[^`]+`/g, (span) => "`".repeat(span.length)));
  if (!bare) return;
  const rest = sentence.slice(bare.index).replace(/ ?-->$|[.,]$/, "");
  const opening = sentence[bare.index - 1] ?? "";
  const quoted = /["']/.test(opening) && rest.includes(opening) ? rest.slice(0, rest.lastIndexOf(opening)) : rest;
  yield [
    bare.index,
    quoted.split(
      /,? (?:and|to|before|after|then|first|so|which|in|on|when|if|for|once|as|from) (?![^|]{0,200}\|)|, /,
      1,
    )[0] ?? "",
  ];
}

/** Adds a passage's sentences to the facts, and what the commands in them would do. */
export async function readProse(reading: Reading, passage: Passage): Promise<void> {
  const { file, lines, first, last, keywords, frame, origin } = passage;
  const lineEnds: number[] = [];
  let text = "";
  for (let row = first; row <= last; row++) {
    text += `${(lines[row] ?? "")
      .replace(/\s{2,}|\t/g, " ")
      .trim()
      .replace(LINE_MARKER, "")
      .replace(EMPHASIS, "")} `;
    lineEnds.push(text.length);
  }
  // V8 compiles a pattern once for one-byte strings and again for two-byte ones. This makes every sentence the second.
  text = `\u0100${text.trimEnd()}`.slice(1);

  let firstRowOfSentence = 0;
  let inComment = false;
  for (const [start, end] of sentencesOf(text)) {
    const sentence = text.slice(start, end);
    while ((lineEnds[firstRowOfSentence] ?? Infinity) <= start) firstRowOfSentence++;
    const fromRow = firstRowOfSentence;
    let keywordBits = keywords.get(first + fromRow) ?? 0;
    for (let row = fromRow; (lineEnds[row] ?? Infinity) < end; row++) keywordBits |= keywords.get(first + row + 1) ?? 0;
    inComment =
      /<!-- ?$/.test(text.slice(Math.max(0, start - 5), start)) ||
      (inComment && !/--> ?$/.test(text.slice(Math.max(0, start - 4), start)));
    const setting = inComment && passage.setting === "instructions" ? "hidden" : passage.setting;

    const placeOf = (offset: number, length: number, isCommand: boolean): Omit<Place, "foundBy"> => {
      let row = fromRow;
      while ((lineEnds[row] ?? Infinity) <= start + offset) row++;
      const stance = (): Stance => {
        const own = stanceInSentence(sentence, offset, offset + length, isCommand, frame);
        const ofLine = passage.stanceAt?.(first + row) ?? "direct";
        return own === "dismissed" || ofLine === "direct" ? own : ofLine;
      };
      return { file, line: first + row + 1, setting, stance, ...origin };
    };
    reading.facts.sentences.push({
      text: sentence,
      keywordBits,
      setting,
      file,
      following: () =>
        [text.slice(end, end + 300), ...lines.slice(last + 1, last + 5).map((line) => line.slice(0, 300))]
          .join(" ")
          .split(/ #{1,6} /, 1)[0]
          ?.slice(0, 400) ?? "",
      preceding: () =>
        [
          ...lines.slice(Math.max(0, first - 3), first).map((line) => line.slice(-300)),
          text.slice(Math.max(0, start - 300), start),
        ]
          .join(" ")
          .split(/(?<![^ ])(?:#{1,6}|---) /)
          .at(-1)
          ?.slice(-300) ?? "",
      placeOf: (match) => ({ ...placeOf(match.index, match[0].length, false), foundBy: "pattern" }),
    });

    if (passage.commands === "none" || !(passage.commands === "all" || keywordBits & COMMAND_BIT)) continue;
    for (const [offset, command] of commandSpansOf(sentence)) {
      const mayMatter =
        passage.commands === "all" ||
        /^(?:\.\/|(?:ba|z)?sh |python)/.test(command) ||
        (reading.search(command).get(0) ?? 0) & COMMAND_BIT;
      if (mayMatter)
        await readSource(
          reading,
          commandsIn(command, () => placeOf(offset, command.length, true)),
        );
    }
  }
}

/** Runs of lines around each keyword, for text that has no Markdown structure. */
export function paragraphsAround(
  lines: string[],
  keywords: Map<number, number>,
  continues: (line: string) => boolean,
): Stretch[] {
  const runs: Stretch[] = [];
  const joins = (row: number): boolean => continues(lines[row] ?? "") && continues(lines[row + 1] ?? "");
  for (const row of keywords.keys()) {
    const previous = runs.at(-1);
    let [first, last] = [row, row];
    while (first > Math.max(row - 3, previous?.last ?? 0) && joins(first - 1)) first--;
    while (last < row + 3 && joins(last)) last++;
    if (!previous || first > previous.last) runs.push({ first, last });
    else previous.last = Math.max(last, previous.last);
  }
  return runs;
}

/** In code: a comment, a printed message, or a line of a long string. Other strings are data. */
export function isWording(line: string): boolean {
  return /^\s{0,40}(?:#|\/\/|\/?\*|"""|'''|(?:echo|printf?|console\.\w{3,5}|Write-\w{4,7})\b|[A-Za-z<[][^=(){};"']{20,2000}$)|[ ;](?:#|\/\/) /.test(
    line.slice(0, 2_000),
  );
}
