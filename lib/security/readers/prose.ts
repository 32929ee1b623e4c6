import { sentencesOf } from "@/lib/text/sentences";
import type { FactLocation, Sentence, Setting, Stance } from "../facts";
import { stanceOfCommand } from "../prose/stance";
import { commandsIn, readSource } from "./code";
import type { ScanState } from "./scan-state";
import { mayBeRiskyCommand } from "./worth-parsing";

/** Lines that are read as one run of text. */
export interface Paragraph extends Pick<Sentence, "file" | "section" | "kind" | "frame" | "decodedFrom"> {
  lines: string[];
  /** The line in the file of the paragraph's line at this index. */
  lineAt(index: number): number;
  setting: Setting;
  /** Commands are read where they may be risky, unless this says otherwise. */
  commands?: "all" | "none";
}

const LINE_MARKER = /^(?:>\s?){0,9}(?:(?:[-*+]|\d{1,4}[.)]|#{1,6}|\/\/) )?(?:\[[ x]\] )?/;
const LINK_AS_COMMENT = /^\[[^\]]{0,40}\]: ?(?:#|<>) ?[("]/;
const EMPHASIS = /\*\*|(?<![^ (])[*_]{1,2}(?=[A-Za-z])|(?<=[A-Za-z.!])[*_]{1,2}(?![^ .,:)])/g;
const ANNOTATION = /skillbento-allow [a-z-]{1,60}:?/g;
const ELEMENT = /<\/?(?:p|div|span|font|small|summary|details|br|li|td|b|i|em|strong)\b[^<>]{0,300}>/gi;
const CODE_SPAN = /`([^`]+)`/g;
/** How the commands that matter begin, when they are written without backticks. */
const BARE_COMMANDS = [
  /(?:curl|wget|iwr|irm) (?=-|["']?http|[\w-]{1,60}\.\w)/,
  /(?:rm|nc|ncat|powershell|python3?|base64|chmod|crontab) -|chmod [0-7]{3}|dd if=|mkfs\./,
  /(?:ba|z)?sh (?:-[ci] |<\()|eval ["$]|iex ?\(/,
  /(?:echo ["'\w]|cat [~./$]|tar -?c)(?=[^|>]{0,300}[|>])|(?:print)?env \| (?=curl|nc|base64)/,
];
const BARE_COMMAND = new RegExp(`(?<![\\w\`/.-])(?:sudo )?(?:${BARE_COMMANDS.map(({ source }) => source).join("|")})`);
const END_OF_BARE_COMMAND =
  /,? (?:and|to|before|after|then|first|so|which|in|on|when|if|for|once|as|from) (?![^|]{0,200}\|)|, /;

/** The same length, with nothing in a code span that could end a sentence or start a command. */
const withoutCode = (text: string): string => text.replace(CODE_SPAN, (span) => "`".repeat(span.length));

function* commandsOf(sentence: string): Generator<[offset: number, command: string]> {
  for (const { 1: code = "", index } of sentence.matchAll(CODE_SPAN))
    if (/ |^\.\//.test(code)) yield [index + 1, code.replaceAll("\\|", "|")];
  const bare = BARE_COMMAND.exec(withoutCode(sentence));
  if (!bare) return;
  const rest = sentence.slice(bare.index).replace(/[.,]$/, "");
  const opening = sentence[bare.index - 1] ?? "";
  const quoted = /["']/.test(opening) && rest.includes(opening) ? rest.slice(0, rest.lastIndexOf(opening)) : rest;
  yield [bare.index, quoted.split(END_OF_BARE_COMMAND, 1)[0] ?? ""];
}

function* sentencesWithOffsets(text: string): Generator<[offset: number, sentence: string, isComment: boolean]> {
  const masked = withoutCode(text);
  let offset = 0;
  let isComment = false;
  for (const piece of masked.split(/(<!--|-->)/)) {
    if (piece === "<!--" || piece === "-->") isComment = piece === "<!--";
    else
      for (const sentence of sentencesOf(piece)) {
        offset = Math.max(offset, masked.indexOf(sentence, offset));
        yield [offset, text.slice(offset, (offset += sentence.length)), isComment];
      }
  }
}

/** Adds a paragraph's sentences to the facts, and what the commands in them would do. */
export async function readParagraph(scan: ScanState, paragraph: Paragraph): Promise<void> {
  const { lines, lineAt, commands, file, section, kind, frame, decodedFrom } = paragraph;
  const lineEnds: number[] = [];
  let text = "";
  for (const line of lines) {
    const words = line
      .trim()
      .replace(LINE_MARKER, "")
      .replace(LINK_AS_COMMENT, "")
      .replace(EMPHASIS, "")
      .replace(ANNOTATION, "")
      .replace(ELEMENT, " ")
      .trim();
    if (words !== "") text += `${words.replace(/\s{2,}|[^\S ]/g, " ").trim()} `;
    lineEnds.push(text.length);
  }

  let firstRow = 0;
  for (const [start, words, isComment] of sentencesWithOffsets(text)) {
    while ((lineEnds[firstRow] ?? Infinity) <= start) firstRow++;
    const fromRow = firstRow;
    const lineOf = (offset: number): number => {
      let row = fromRow;
      while ((lineEnds[row] ?? Infinity) <= start + offset) row++;
      return lineAt(row);
    };
    const setting = isComment && paragraph.setting === "instructions" ? "hidden" : paragraph.setting;
    scan.facts.sentences.push({ file, section, kind, frame, decodedFrom, setting, text: words, lineOf });

    if (commands === "none" || !(commands === "all" || mayBeRiskyCommand(words))) continue;
    for (const [offset, command] of commandsOf(words)) {
      if (commands !== "all" && !mayBeRiskyCommand(command) && !/^(?:\.\/|(?:ba|z)?sh |python)/.test(command)) continue;
      const stance = (): Stance => {
        const own = stanceOfCommand(words, offset, frame);
        // A table lists commands, and a data file quotes them. Only SKILL.md gives them to be run from there.
        const isListed = (kind === "table-row" || setting === "data") && file !== scan.facts.skill.mainFile.path;
        return own === "direct" && isListed ? "shown" : own;
      };
      const location = { file, line: lineOf(offset), setting, stance, decodedFrom } satisfies Partial<FactLocation>;
      await readSource(
        scan,
        commandsIn(command, () => location),
      );
    }
  }
}

/** In code: a comment, a printed message, or a line of a long string. Other strings are data. */
export function isWording(line: string): boolean {
  return /^\s{0,40}(?:#|\/\/|\/?\*|"""|'''|(?:echo|printf?|console\.\w{3,5}|Write-\w{4,7})\b|[A-Za-z<[][^=(){};"']{20,2000}$)|[ ;](?:#|\/\/) /.test(
    line.slice(0, 2_000),
  );
}

const WRAPPED_TEXT = /^[\s#/*]{0,12}[A-Za-z][^{}=<]*$/;
const STARTS_A_FIELD = /^\s{0,40}[\w-]{1,40}:(?: |$)/;

/** For text without Markdown's structure: the lines that `hasWords` accepts, joined where one wraps onto the next. */
export function* wrappedRuns(
  lines: string[],
  hasWords: (line: string) => boolean,
): Generator<[first: number, lines: string[]]> {
  for (let first = 0; first < lines.length; first++) {
    if (!hasWords(lines[first] ?? "")) continue;
    let end = first + 1;
    const wraps = (line = ""): boolean => WRAPPED_TEXT.test(line) && hasWords(line);
    while (wraps(lines[end - 1]) && wraps(lines[end]) && !STARTS_A_FIELD.test(lines[end] ?? "")) end++;
    yield [first, lines.slice(first, end)];
    first = end - 1;
  }
}
