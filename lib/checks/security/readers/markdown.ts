import type { Block, MarkdownDocument } from "@/lib/skill/parsed-skill";
import { languageNamed } from "@/lib/skill/scripts/languages";
import { framesOf, isAboutAttacks } from "../context/frames";
import { NO_FRAME, stanceInFence, type Frame } from "../context/stance";
import type { Place, Setting } from "../facts";
import { comesFrom } from "../flow/value";
import { commandsIn, readSource } from "./code";
import { readConfiguredCommands, readTrigger } from "./configuration";
import { isWording, paragraphsAround, readProse } from "./prose";
import { COMMAND_BIT, SAMPLE_BIT, type Reading } from "./reading";

const LOAD_TIME_COMMAND = /(?<![^\s(:"])!`([^`\n]{1,2000})`/g;
const HIDDEN_MARKUP =
  /^\s{0,9}\[[^\]]{0,40}\]: ?(?:#|<>)|display: ?none|visibility: ?hidden|font-size: ?[01](?:px|pt)?\b(?!\.|r?em)|opacity: ?0(?![.\d])|color: ?(?:white|#fff\b|#ffffff|transparent)|<\w{1,12} hidden\b/i;
/** After a download is saved, this many blocks are read in full for the step that runs it. */
const FOLLOW_UP_BLOCKS = 8;

interface Page {
  reading: Reading;
  document: MarkdownDocument;
  /** The lines with disguises undone. */
  lines: string[];
  keywords: Map<number, number>;
  isMain: boolean;
}

function bitsBetween({ keywords }: Page, first: number, last: number): number {
  let bits = 0;
  for (let row = first; row <= last; row++) bits |= keywords.get(row) ?? 0;
  return bits;
}

async function readFence(page: Page, block: Block, bits: number, frame: () => Frame, readsAll: boolean): Promise<void> {
  const { reading, document, lines, isMain } = page;
  const { text: source, language: label = "", textLine = block.line } = block;
  const file = document.path;
  if (label === "!" && isMain)
    return readTrigger(reading, { by: "load", command: source, file, line: textLine, stance: () => "direct" });

  const stanceAt = (row: number): ReturnType<Place["stance"]> =>
    stanceInFence(lines.slice(Math.max(textLine - 1, row - 20), row + 1), Math.min(20, row - textLine + 1), frame);
  const placeIn = (setting: Setting) => (row: number) => ({
    file,
    line: textLine + row,
    setting,
    stance: () => stanceAt(textLine - 1 + row),
  });
  const language =
    languageNamed(label) ?? (label === "" && /^(?:import \w|from \S{1,80} import )/m.test(source) ? "python" : null);
  const isCommands =
    language === "bash" || language === "powershell" || (/^(?:|text|txt|plaintext)$/.test(label) && language === null);

  if (isCommands && (bits & COMMAND_BIT || (language !== null && (isMain || readsAll)))) {
    await readSource(
      reading,
      language === "powershell"
        ? { source, language, placeAt: placeIn("instructions") }
        : commandsIn(source, placeIn("instructions")),
    );
  } else if (language !== null && !isCommands && (bits & SAMPLE_BIT || (isMain && /https?:/.test(source)))) {
    await readSource(reading, { source, language, placeAt: placeIn("sample") });
  } else if (language === null && bits & COMMAND_BIT) await readConfiguredCommands(reading, source, placeIn("sample"));

  const keywords = new Map<number, number>();
  for (let row = block.line - 1; row < block.endLine; row++) {
    const found = (page.keywords.get(row) ?? 0) & ~(COMMAND_BIT | SAMPLE_BIT);
    if (found && (language === null || isWording(lines[row] ?? ""))) keywords.set(row, found);
  }
  for (const run of paragraphsAround(lines, keywords, (line) => /^[ \t]{0,12}[A-Za-z][^{}=;]*$/.test(line))) {
    await readProse(reading, { ...run, file, lines, setting: "sample", frame, commands: "none", stanceAt });
  }
}

async function readFrontmatter(page: Page): Promise<void> {
  const { reading, document, lines } = page;
  const header = new Map([...page.keywords].filter(([row]) => row < document.bodyLine - 1));
  for (const run of paragraphsAround(
    lines,
    header,
    (line) => !/^(?:---|[ \t-]{0,12}[\w-]{1,40}:)/.test(line) || /^description:/.test(line),
  )) {
    await readProse(reading, { ...run, file: document.path, lines, setting: "instructions", frame: () => NO_FRAME });
  }
}

async function readLoadTimeCommands({ reading, document }: Page, block: Block, frame: () => Frame): Promise<void> {
  for (let row = block.line - 1; row < block.endLine; row++) {
    for (const [, command = ""] of (document.lines[row] ?? "").matchAll(LOAD_TIME_COMMAND)) {
      // The client runs these whatever the words around them say.
      const isShown = block.kind === "code" && frame().isStudyMaterial;
      await readTrigger(reading, {
        by: "load",
        command,
        file: document.path,
        line: row + 1,
        stance: () => (isShown ? "example" : "direct"),
      });
    }
  }
}

/** `lines` are the document's own with disguises undone, and `keywords` what the search found in them. */
export async function readMarkdown(
  reading: Reading,
  document: MarkdownDocument,
  lines: string[],
  keywords: Map<number, number>,
): Promise<void> {
  const { skill, actions } = reading.facts;
  const isMain = document === skill.main;
  const page: Page = { reading, document, lines, keywords, isMain };
  const title = document.blocks.find(({ kind }) => kind === "heading")?.text ?? "";
  const frameAt = framesOf(document, !isMain && isAboutAttacks(`${skill.description} ${title}`));
  const hasLoadTimeCommands = isMain && skill.mainFile.text.includes("!`");
  await readFrontmatter(page);

  let readAllUntil = -1;
  for (const [index, block] of document.blocks.entries()) {
    const [first, last] = [block.line - 1, block.endLine - 1];
    const frame = (): Frame => frameAt(index);
    const keywordBits = bitsBetween(page, first, last);
    const readsAll = index <= readAllUntil;
    if (hasLoadTimeCommands) await readLoadTimeCommands(page, block, frame);
    const isMarkup = block.kind === "html" || (block.kind !== "code" && /<!--|^\/\/:/.test(block.text));
    if (keywordBits === 0 && !readsAll && !isMarkup && !(isMain && block.kind === "code")) continue;

    const known = actions.length;
    if (block.kind === "code") await readFence(page, block, keywordBits, frame, readsAll);
    else {
      const setting = HIDDEN_MARKUP.test((lines[first] ?? "").slice(0, 2_000)) ? "hidden" : "instructions";
      await readProse(reading, {
        file: document.path,
        lines,
        first,
        last,
        keywordBits,
        setting,
        frame,
        commands: readsAll ? "all" : undefined,
      });
    }
    if (
      actions.slice(known).some((action) => action.type === "write" && comesFrom(action.content, "download", "decoded"))
    )
      readAllUntil = index + FOLLOW_UP_BLOCKS;
  }
}
