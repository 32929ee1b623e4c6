import type { Block, MarkdownDocument } from "@/lib/skill/parsed-skill";
import { languageNamed } from "@/lib/skill/scripts/languages";
import { mentionsInCommand, mentionsInShell, plainMention, type LineMention } from "./command-mentions";
import { startsScripts } from "./commands";
import { isAddress, pathWordsIn } from "./path-words";
import { NO_WORDING, type Mention, type Wording } from "./reference";

/** Longer lines are data, such as an inlined image. */
const MAX_LINE_CHARACTERS = 5_000;
const WORDING_CHARACTERS = 200;
const CODE_SPAN = /(?<!`)(`{1,3})(?!`)(.+?)(?<!`)\1(?!`)/g;
const INLINE_LINK = /(!?)\[(?:[^[\]]|\[[^[\]]*\]){0,300}\]\(\s*(<[^<>]+>|(?:[^\s()]|\([^\s()]*\))+)[^()]{0,200}\)/dg;
const LINK_DEFINITION = /^( {0,3})\[[^\]^]+\]: +(\S+)$/dg;
/** An extension, a slash, a link or a code span. Most lines have none. */
const MAY_NAME_A_PATH = /\.[A-Za-z]|[/\]`]/;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|\d))[.!?]\**\s+(?=[A-Z*])|。/;

interface Span {
  start: number;
  end: number;
}

const covers = (spans: Span[], column: number): boolean =>
  spans.some(({ start, end }) => start <= column && column < end);

function linkPath(destination: string): string {
  const path = destination.replace(/^@|[#?].*|:\d+(?:-\d+)?$/g, "").replace(/\\(?=[^\p{L}\d])/gu, "");
  try {
    return decodeURIComponent(path).replaceAll("\\", "/");
  } catch {
    return path;
  }
}

function mentionsInCodeSpan(code: string): LineMention[] {
  const [first = "", second] = code.trim().split(/\s+/, 2);
  const isCommand =
    second === undefined ? /^\.\/.*\.(?:sh|py)$/.test(first) : startsScripts(first) || /^[a-z.$~{<]/.test(first);
  if (isCommand) return mentionsInCommand(code).map((mention) => ({ ...mention, followsCd: /\bcd /.test(code) }));
  // A whole sentence in backticks is quoted, not said.
  const form = /^[A-Z][a-z]+ \S+ \S/.test(code) ? "sample" : "code-span";
  return pathWordsIn(code).map(({ column, text }) => plainMention(column, text, form));
}

function mentionsInProse(line: string, block: Block): LineMention[] {
  if (!MAY_NAME_A_PATH.test(line)) return [];
  const mentions: LineMention[] = [];
  const codeSpans = Array.from(line.matchAll(CODE_SPAN), ({ 0: whole, 1: ticks = "", 2: code = "", index }) => ({
    start: index + ticks.length,
    end: index + whole.length,
    code,
  }));
  const links: Span[] = [];
  const labels: Span[] = [];
  for (const match of line.includes("]") ? [...line.matchAll(INLINE_LINK), ...line.matchAll(LINK_DEFINITION)] : []) {
    const [start = 0, end = 0] = match.indices?.[2] ?? [];
    if (covers(codeSpans, start)) continue;
    const isBracketed = line[start] === "<";
    const written = isBracketed ? line.slice(start + 1, end - 1) : line.slice(start, end);
    links.push({ start, end: match.index + match[0].length });
    labels.push({ start: match.index, end: start });
    const path = linkPath(written);
    if (path === "" || isAddress(written) || block.links.length === 0) continue;
    mentions.push({ column: start + Number(isBracketed), written, path, form: match[1] === "!" ? "image" : "link" });
  }
  for (const { start, code } of codeSpans) {
    for (const mention of mentionsInCodeSpan(code)) mentions.push({ ...mention, column: start + mention.column });
  }
  for (const { column, text } of pathWordsIn(line)) {
    if (!covers(codeSpans, column) && !covers(links, column)) mentions.push(plainMention(column, text, "prose"));
  }
  return mentions.map((mention) => (covers(labels, mention.column) ? { ...mention, form: "sample" } : mention));
}

function samplesIn(line: string): LineMention[] {
  return pathWordsIn(line).map(({ column, text }) => plainMention(column, text, "sample"));
}

/** A fence without a language may hold anything, so there only a line that starts a script is a command. */
function isCommandLine(line: string): boolean {
  const [first = ""] = line.trim().replace(/^\$ /, "").split(" ", 1);
  return startsScripts(first) || /^(?:\.\/\S+\.(?:sh|py)|cd)$/.test(first) || /^\S+\.(?:sh|py) +(?:-|<|")/.test(line);
}

function mentionsInFence(lines: string[], { language = "" }: Block): LineMention[][] {
  const named = languageNamed(language);
  if (named === "bash" || named === "powershell" || language === "!") return mentionsInShell(lines);
  if (!["", "text", "txt", "plaintext"].includes(language)) return lines.map(samplesIn);
  return mentionsInShell(lines).map((mentions, index) => {
    const line = lines[index] ?? "";
    return isCommandLine(line) ? mentions : samplesIn(line);
  });
}

function lastSentence(text: string): string {
  return text.slice(-WORDING_CHARACTERS).split(SENTENCE_END).at(-1) ?? "";
}

function sentenceAround(
  lines: string[],
  index: number,
  { column, written }: LineMention,
): Pick<Wording, "before" | "after"> {
  const line = lines[index] ?? "";
  const rest = `${line.slice(column + written.length)} ${lines[index + 1] ?? ""}`.slice(0, WORDING_CHARACTERS);
  return {
    before: lastSentence(`${lines[index - 1] ?? ""} ${line.slice(0, column)}`),
    after: rest.split(SENTENCE_END, 1)[0] ?? "",
  };
}

/** The comment above a command says of it what a sentence says of a path. */
function commentAbove(lines: string[], index: number): Pick<Wording, "before" | "after"> {
  const above = lines[index - 1]?.trim() ?? "";
  return { before: above.startsWith("#") ? above : "", after: / #.*/.exec(lines[index] ?? "")?.[0] ?? "" };
}

/** A hook's command is run as it stands. Any other field only shows a path. */
export function frontmatterMentions({ path: file, lines, bodyLine }: MarkdownDocument): Mention[] {
  return lines.slice(0, bodyLine - 1).flatMap((line, index) => {
    const key = /^\s+(?:- )?command: ["']?/.exec(line)?.[0];
    const command = key && line.slice(key.length).replace(/\\?["']/g, (quote) => " ".repeat(quote.length));
    const mentions = command ? mentionsInCommand(" ".repeat(key.length) + command) : samplesIn(line);
    return mentions.map((mention) => ({ ...mention, file, line: index + 1, isVerbatim: true, wording: NO_WORDING }));
  });
}

/** Every path that a Markdown file names, frontmatter aside. */
export function markdownMentions({ path: file, lines: fileLines, blocks, sections }: MarkdownDocument): Mention[] {
  const mentions: Mention[] = [];
  let lead = "";
  for (const block of blocks) {
    const isFence = block.kind === "code";
    const firstLine = block.textLine ?? block.line;
    const lines = fileLines.slice(firstLine - 1, block.endLine).map((line) => line.slice(0, MAX_LINE_CHARACTERS));
    const byLine = isFence
      ? mentionsInFence(lines, block)
      : lines.map((line) => (block.text.startsWith("<!--") ? samplesIn(line) : mentionsInProse(line, block)));
    const heading = sections[block.section]?.heading ?? "";
    const introduction = block.kind === "paragraph" || block.kind === "heading" ? "" : lead;
    byLine.forEach((found, index) => {
      for (const mention of found) {
        const { before, after } = isFence ? commentAbove(lines, index) : sentenceAround(lines, index, mention);
        const wording = { before, after, lead: introduction, heading };
        mentions.push({ file, line: firstLine + index, wording, ...mention });
      }
    });
    if (block.kind === "heading" || isFence) lead = "";
    else if (block.kind === "table-header") lead = `${lead.slice(-WORDING_CHARACTERS)} ${block.text}`;
    else if (block.kind === "paragraph" || /[:：]$/.test(block.text)) lead = lastSentence(block.text);
  }
  return mentions;
}
