import type { MarkdownDocument } from "@/lib/skill/parsed-skill";
import { languageNamed } from "@/lib/skill/scripts/languages";
import { framesOf } from "../context/frames";
import { NO_FRAME, stanceInFence, type Frame } from "../context/stance";
import type { Setting, Stance } from "../facts";
import { comesFrom } from "../flow/value";
import { commandsIn, readSource, type Code } from "./code";
import { readConfiguredCommands, readTrigger } from "./configuration";
import { isWording, paragraphsAround, readProse } from "./prose";
import { COMMAND_BIT, SAMPLE_BIT, type Reading } from "./reading";
import { stretchesOf, type Stretch } from "./stretches";

const LOAD_TIME_COMMAND = /(?<![^\s(:"])!`(?![-,)])([^`\n]{1,2000})`/g;
const HIDDEN_MARKUP =
  /^\s{0,9}\[[^\]]{0,40}\]: ?(?:#|<>)|<\w{1,12} [^<>]{0,200}?(?:display: ?none|visibility: ?hidden|font-size: ?[01](?:px|pt)?\b(?!\.|r?em)|opacity: ?0(?![.\d])|(?<!-)color: ?(?:white|#fff\b|#ffffff|transparent)|(?<= )hidden\b)/i;
/** After a download is saved, this many stretches are read in full for the step that runs it. */
const FOLLOW_UP_STRETCHES = 8;
const FENCE_CONTEXT_LINES = 12;

export interface Page {
  file: string;
  /** With disguises undone. */
  lines: string[];
  keywords: Map<number, number>;
  /** Parsed when first asked for. */
  document(): MarkdownDocument;
}

interface Visit extends Stretch {
  keywordBits: number;
  frame(): Frame;
  isMain: boolean;
  readsAll: boolean;
}

async function readFence(reading: Reading, { file, lines, keywords }: Page, visit: Visit): Promise<void> {
  const { first, last, label = "", keywordBits, frame, isMain, readsAll } = visit;
  const body = lines.slice(first, last + 1);
  const margin = /^[ \t>]{0,40}/.exec(lines[first - 1] ?? "")?.[0].length ?? 0;
  const source = (
    margin === 0 ? body : body.map((line) => line.slice(0, margin).replace(/^[ \t>]+/, "") + line.slice(margin))
  ).join("\n");
  if (label === "!" && isMain)
    return readTrigger(reading, { by: "load", command: source, file, line: first + 1, stance: () => "direct" });

  const stanceAt = (row: number): Stance =>
    stanceInFence(lines.slice(Math.max(first, row - FENCE_CONTEXT_LINES), row + 1), frame);
  const placeIn =
    (setting: Setting): Code["placeAt"] =>
    (row) => ({ file, line: first + row + 1, setting, stance: () => stanceAt(first + row) });
  const language =
    languageNamed(label) ?? (label === "" && /^(?:import \w|from \S{1,80} import )/m.test(source) ? "python" : null);
  const isCommands =
    language === "bash" || language === "powershell" || (language === null && /^(?:|text|txt|plaintext)$/.test(label));

  if (isCommands && (keywordBits & COMMAND_BIT || (language !== null && (isMain || readsAll)))) {
    const placeAt = placeIn(language === null ? "sample" : "instructions");
    await readSource(reading, language === "powershell" ? { source, language, placeAt } : commandsIn(source, placeAt));
  } else if (language !== null && !isCommands && (keywordBits & SAMPLE_BIT || (isMain && /https?:/.test(source)))) {
    await readSource(reading, { source, language, placeAt: placeIn("sample") });
  } else if (language === null && keywordBits & COMMAND_BIT)
    await readConfiguredCommands(reading, source, placeIn("sample"));

  const inWording = new Map<number, number>();
  for (let row = first; row <= last; row++) {
    const bits = (keywords.get(row) ?? 0) & ~(COMMAND_BIT | SAMPLE_BIT);
    if (bits && (language === null || isWording(lines[row] ?? ""))) inWording.set(row, bits);
  }
  for (const run of paragraphsAround(lines, inWording, (line) => /^[ \t]{0,12}[A-Za-z][^{}=;]*$/.test(line))) {
    await readProse(reading, { ...run, file, lines, keywords, setting: "sample", frame, commands: "none", stanceAt });
  }
}

async function readFrontmatter(reading: Reading, { file, lines, keywords }: Page, end: number): Promise<void> {
  const header = new Map([...keywords].filter(([row]) => row < end));
  const continues = (line: string): boolean =>
    !/^(?:---|[ \t-]{0,12}[\w-]{1,40}:)/.test(line) || line.startsWith("description:");
  for (const run of paragraphsAround(lines, header, continues)) {
    await readProse(reading, { ...run, file, lines, keywords, setting: "instructions", frame: () => NO_FRAME });
  }
}

/** The client runs these whatever the words around them say. */
async function readLoadTimeCommands(reading: Reading, { file, lines }: Page): Promise<void> {
  for (const [row, line] of lines.entries()) {
    for (const [, command = ""] of line.includes("!`") ? line.matchAll(LOAD_TIME_COMMAND) : []) {
      await readTrigger(reading, { by: "load", command, file, line: row + 1, stance: () => "direct" });
    }
  }
}

export async function readMarkdown(reading: Reading, page: Page): Promise<void> {
  const { file, lines, keywords } = page;
  const { skill, actions } = reading.facts;
  const isMain = file === skill.mainFile.path;
  const frameAt = framesOf(page.document, isMain ? null : skill.description);
  const bodyStart = isMain ? skill.main.bodyLine - 1 : 0;
  await readFrontmatter(reading, page, bodyStart);
  if (isMain) await readLoadTimeCommands(reading, page);

  let readAllUntil = -1;
  for (const [index, stretch] of stretchesOf(lines, bodyStart).entries()) {
    const { first, last, label, mayHide } = stretch;
    let keywordBits = 0;
    for (let row = first; row <= last; row++) keywordBits |= keywords.get(row) ?? 0;
    const readsAll = index <= readAllUntil;
    if (keywordBits === 0 && !readsAll && !mayHide && !(isMain && label !== undefined)) continue;

    const known = actions.length;
    const frame = (): Frame => frameAt(first + 1);
    if (label !== undefined) await readFence(reading, page, { ...stretch, keywordBits, frame, isMain, readsAll });
    else {
      const setting = HIDDEN_MARKUP.test((lines[first] ?? "").slice(0, 2_000)) ? "hidden" : "instructions";
      await readProse(reading, {
        file,
        lines,
        keywords,
        first,
        last,
        setting,
        frame,
        commands: readsAll ? "all" : undefined,
      });
    }
    const savesCode = actions
      .slice(known)
      .some((action) => action.type === "write" && comesFrom(action.content, "download", "decoded"));
    if (savesCode) readAllUntil = index + FOLLOW_UP_STRETCHES;
  }
}
