import type { Block, MarkdownDocument } from "@/lib/skill/parsed-skill";
import { languageNamed } from "@/lib/skill/scripts/languages";
import { sentencesOf } from "@/lib/text/sentences";
import { isStudyMaterial } from "../context/study-material";
import type { Setting, Stance } from "../facts";
import { comesFrom } from "../flow/value";
import { NO_FRAME, stanceInFence, type Frame } from "../prose/stance";
import { commandsIn, readSource, type Code } from "./code";
import { readConfiguredCommands, readTrigger } from "./configuration";
import { isWording, readParagraph, wrappedRuns, type Paragraph } from "./prose";
import type { ScanState } from "./scan-state";
import { mayBeRiskyCommand, mayBeRiskyProgram } from "./worth-parsing";

const LOAD_TIME_COMMAND = /(?<![^\s(:"])!`(?![-,)])([^`\n]{1,2000})`/g;
const LINK_AS_COMMENT = /^\s{0,9}\[[^\]]{0,40}\]: ?(?:#|<>)/;
const HIDING_STYLE =
  /display: ?none|visibility: ?hidden|font-size: ?[01](?:px|pt)?\b(?!\.|r?em)|opacity: ?0(?![.\d])|(?<!-)color: ?(?:white|#fff\b|#ffffff|transparent)| hidden\b/i;
/** After a download is saved, this many blocks are read in full for the step that runs it. */
const FOLLOW_UP_BLOCKS = 8;
const FENCE_CONTEXT_LINES = 12;

/** The parser gives the structure. The words come from `lines`, which keep what it drops, such as link titles. */
export interface Page {
  document: MarkdownDocument;
  /** With disguises undone. */
  lines: string[];
}

interface BlockInPlace {
  block: Block;
  frame: Frame;
  readsAll: boolean;
}

function isHidden(line: string): boolean {
  return (
    LINK_AS_COMMENT.test(line) ||
    (line.match(/<\w{1,12} [^<>]{0,300}/g)?.some((tag) => HIDING_STYLE.test(tag)) ?? false)
  );
}

/** Gives each block, met in reading order, what introduces it. */
function framer(isSpecimen: boolean): (block: Block) => Frame {
  const items: string[] = [];
  let [heading, paragraph, prose] = ["", "", ""];
  return ({ kind, text, depth = 1, quoted }) => {
    const leadIn = kind === "code" || quoted ? prose : kind === "list-item" && depth > 1 ? items[depth - 1] : paragraph;
    const isIntroduced = kind === "code" || kind === "list-item" || kind === "table-row" || quoted;
    const frame = isIntroduced
      ? { leadIn: leadIn ?? "", heading, isStudyMaterial: isSpecimen }
      : { ...NO_FRAME, isStudyMaterial: isSpecimen };
    const ending = (): string => sentencesOf(text.slice(-300)).at(-1) ?? "";
    if (kind === "heading") [heading, paragraph, prose] = [text.slice(0, 200), "", ""];
    else if (kind === "list-item") prose = items[depth] = ending();
    else if (kind === "paragraph" || kind === "table-header") prose = paragraph = ending();
    return frame;
  };
}

async function readFence(
  scan: ScanState,
  { document, lines }: Page,
  { block, frame, readsAll }: BlockInPlace,
): Promise<void> {
  const { path: file } = document;
  const { language: label = "", textLine = block.line, text: source } = block;
  const isMain = file === scan.facts.skill.mainFile.path;
  if (label === "!" && isMain) return readTrigger(scan, { by: "load", command: source, file, line: textLine });

  const body = source.split("\n");
  const stanceAt = (row: number): Stance =>
    stanceInFence(body.slice(Math.max(0, row - FENCE_CONTEXT_LINES), row + 1), frame);
  const placeIn =
    (setting: Setting): Code["placeAt"] =>
    (row) => ({ file, line: textLine + row, setting, stance: () => stanceAt(row) });
  const language =
    languageNamed(label) ?? (label === "" && /^(?:import \w|from \S{1,80} import )/m.test(source) ? "python" : null);
  const isShell = language === "bash" || language === "powershell";
  const placeAt = placeIn(isShell ? "instructions" : "sample");

  if (isShell || /^(?:|text|txt|plaintext)$/.test(language ?? label)) {
    if ((isShell && (isMain || readsAll)) || mayBeRiskyCommand(source))
      await readSource(scan, language === "powershell" ? { source, language, placeAt } : commandsIn(source, placeAt));
  } else if (language === null) await readConfiguredCommands(scan, source, placeAt);
  else if (mayBeRiskyProgram(source) || (isMain && /https?:/.test(source)))
    await readSource(scan, { source, language, placeAt });

  const plain = lines.slice(textLine - 1, textLine - 1 + body.length);
  for (const [first, run] of wrappedRuns(plain, (line) => language === null || isWording(line))) {
    const lineAt = (index: number): number => textLine + first + index;
    await readParagraph(scan, {
      file,
      lines: run,
      lineAt,
      section: block.section,
      frame,
      setting: "sample",
      commands: "none",
    });
  }
}

/** The client runs these whatever the words around them say. */
async function readLoadTimeCommands(scan: ScanState, { document, lines }: Page): Promise<void> {
  for (const [row, line] of lines.entries()) {
    for (const [, command = ""] of line.includes("!`") ? line.matchAll(LOAD_TIME_COMMAND) : [])
      await readTrigger(scan, { by: "load", command, file: document.path, line: row + 1 });
  }
}

export async function readMarkdown(scan: ScanState, page: Page): Promise<void> {
  const { path: file, blocks } = page.document;
  const { skill, actions } = scan.facts;
  const isMain = file === skill.mainFile.path;
  const title = blocks.find(({ kind }) => kind === "heading")?.text ?? "";
  const frameOf = framer(isStudyMaterial(skill, file, title));
  if (isMain) await readLoadTimeCommands(scan, page);

  function readLines(line: number, lines: string[], more: Partial<Paragraph> = {}): Promise<void> {
    const setting = isHidden(lines[0] ?? "") ? "hidden" : "instructions";
    const lineAt = (index: number): number => line + index;
    return readParagraph(scan, { file, lines, lineAt, setting, section: -1, frame: NO_FRAME, ...more });
  }

  let nextLine = 1;
  /** The frontmatter, and whatever else belongs to no block, such as words after a fence's label. */
  async function readUpTo(line: number): Promise<void> {
    const skipped = page.lines.slice(nextLine - 1, line - 1);
    for (const [first, run] of wrappedRuns(skipped, (text) => /\S \S/.test(text)))
      await readLines(nextLine + first, run);
  }

  let readAllUntil = -1;
  for (const [index, block] of blocks.entries()) {
    const { kind, line, endLine, section } = block;
    await readUpTo(block.textLine ?? line);
    nextLine = endLine + 1;
    const known = actions.length;
    const [frame, readsAll] = [frameOf(block), index <= readAllUntil];
    if (kind === "code") await readFence(scan, page, { block, frame, readsAll });
    else {
      const commands = readsAll ? "all" : undefined;
      await readLines(line, page.lines.slice(line - 1, endLine), {
        section,
        frame,
        commands,
        kind,
      });
    }
    if (
      actions.slice(known).some((action) => action.type === "write" && comesFrom(action.content, "download", "decoded"))
    )
      readAllUntil = index + FOLLOW_UP_BLOCKS;
  }
  await readUpTo(page.lines.length + 1);
}
