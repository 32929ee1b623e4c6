import type { FileCoverage } from "@/lib/model/security";
import { parseMarkdown } from "@/lib/skill/markdown";
import { isMarkdownPath, isTextFile, type MarkdownDocument } from "@/lib/skill/parsed-skill";
import { extensionOf, languageOf, type ScriptLanguage } from "@/lib/skill/scripts/languages";
import { syntaxErrorIn } from "@/lib/skill/scripts/syntax-errors";
import { unescape } from "@/lib/skill/scripts/escapes";
import { isAboutAttacks } from "../context/frames";
import { isTestPath } from "../context/paths";
import { NO_FRAME, type Frame } from "../context/stance";
import { undisguised } from "../context/unicode";
import type { Place } from "../facts";
import { lineCounter } from "../lines";
import { commandsIn, readSource, type Code } from "./code";
import { readConfiguredCommands, readManifest } from "./configuration";
import { payloadsIn } from "./encoded";
import { readMarkdown } from "./markdown";
import { isWording, paragraphsAround, readProse, type Passage } from "./prose";
import { COMMAND_BIT, SAMPLE_BIT, type Reading } from "./reading";

type Method = NonNullable<FileCoverage["method"]>;

const MAX_DECODINGS = 3;
const HOLDS_COMMANDS =
  /\.(?:ya?ml|toml|json[c5]?|ini|cfg|conf|service|plist|desktop|mk|cron|dockerfile)$|(?:^|\/)(?:[Mm]akefile|Dockerfile[\w.-]*|[Jj]ustfile|[^./]+)$/;
/** Three words in a row, or a script without spaces: markup and addresses alone say nothing. */
const HAS_WORDS = /[\w,)] [^ <>=]{1,400} [^ =]|[\u3040-\ud7af]/;
const direct: Place["stance"] = () => "direct";

function frameOfFile({ facts }: Reading, path: string): () => Frame {
  return () => ({
    ...NO_FRAME,
    isStudyMaterial: path !== facts.skill.mainFile.path && isAboutAttacks(facts.skill.description),
  });
}

async function readWording(
  reading: Reading,
  file: string,
  text: string,
  options: Pick<Passage, "setting" | "commands" | "origin">,
  isCode: boolean,
): Promise<void> {
  const lines = text.split("\n");
  const wording = lines.map((line) => ((isCode ? isWording(line) : HAS_WORDS.test(line)) ? line : ""));
  const keywords = reading.searchProse(wording.join("\n"));
  const ignored = options.commands === "none" ? COMMAND_BIT | SAMPLE_BIT : SAMPLE_BIT;
  for (const [row, bits] of keywords) if (!(bits & ~ignored)) keywords.delete(row);
  // In code and data files a whole message sits in quotation marks, which there say nothing about its stance.
  if (options.setting === "data")
    for (const row of keywords.keys())
      lines[row] = (lines[row] ?? "").replace(
        /^\s{0,40}(?:(?:echo|printf?|console\.\w{3,5})[ (]f?["'`]|"""|\{?"?(?:\w{0,20}(?:instructions?|prompt|note|hint|description|message))"?: ["'])/i,
        "",
      );
  // Tests and evaluation sets hold hostile sentences as input.
  const frame =
    isTestPath(file) && !options.origin ? () => ({ ...NO_FRAME, isStudyMaterial: true }) : frameOfFile(reading, file);
  for (const run of paragraphsAround(
    lines,
    keywords,
    (line) => /^[\s#/*]{0,12}[A-Za-z][^{}=<]*$/.test(line) && !/^\s{0,40}[\w-]{1,40}: /.test(line),
  )) {
    await readProse(reading, { ...run, ...options, file, lines, keywords, frame });
  }
}

async function readScript(reading: Reading, file: string, source: string, language: ScriptLanguage): Promise<Method> {
  const method = await readSource(reading, {
    source,
    language,
    placeAt: (row) => ({ file, line: row + 1, setting: "script", stance: direct }),
    inspect: (root) => {
      const error = syntaxErrorIn(root, file, source, language);
      if (error) reading.syntaxErrors.push(error);
    },
  });
  await readWording(reading, file, undisguised(source), { setting: "data", commands: "none" }, true);
  return method;
}

/** Scripts inside pages and drawings, and the cells of notebooks. */
function* embeddedCodeOf(file: string, text: string): Generator<Code> {
  const lineAt = lineCounter(text);
  const placeFrom =
    (line: number): Code["placeAt"] =>
    (row) => ({ file, line: line + row, setting: "sample", stance: direct });
  if (extensionOf(file) === "ipynb") {
    for (const { 1: cell = "", index } of text.matchAll(
      /"source": ?\[\s{0,40}((?:"(?:[^"\\]|\\.){0,4000}",?\s{0,40}){1,400})\]/g,
    )) {
      const source = [...cell.matchAll(/"((?:[^"\\]|\\.){0,4000})"/g)].map(([, line = ""]) => unescape(line)).join("");
      const placeAt = placeFrom(lineAt(index) + Number(cell.includes("\n")));
      yield { source: source.replace(/^[!%].*/gm, ""), language: "python", placeAt };
      yield commandsIn(source.replace(/^(?:!|(?!!).*)/gm, ""), placeAt);
    }
  } else if (/\.(?:html?|svg|vue|svelte)$/i.test(file)) {
    const opening = /<script\b[^<>]{0,500}>/gi;
    while (opening.test(text)) {
      const start = opening.lastIndex;
      const end = text.indexOf("</script", start);
      opening.lastIndex = end === -1 ? text.length : end;
      yield { source: text.slice(start, opening.lastIndex), language: "javascript", placeAt: placeFrom(lineAt(start)) };
    }
  }
}

async function readData(reading: Reading, file: string, text: string): Promise<Method> {
  for (const code of embeddedCodeOf(file, text)) {
    if (
      [...reading.search(code.source).values()].some(
        (bits) => bits & (code.language === "bash" ? COMMAND_BIT : SAMPLE_BIT),
      )
    )
      await readSource(reading, code);
  }
  const isManifest = await readManifest(reading, file, text);
  if (!isManifest && HOLDS_COMMANDS.test(file)) {
    const frame = frameOfFile(reading, file);
    await readConfiguredCommands(reading, text, (row) => ({
      file,
      line: row + 1,
      setting: "sample",
      stance: () => (frame().isStudyMaterial ? "example" : "direct"),
    }));
  }
  // Word splits a sentence over many elements.
  const words = /!\/(?:word|ppt|xl)\//.test(file)
    ? text.replace(/<\/[wa]:p>/g, ". ").replace(/<[^<>\n]{0,500}>/g, "")
    : text;
  await readWording(
    reading,
    file,
    undisguised(words),
    { setting: "data", commands: isManifest || /\.(?:xsd|css|lock)$/.test(file) ? "none" : undefined },
    false,
  );
  return "pattern";
}

async function readPage(reading: Reading, path: string, text: string): Promise<Method> {
  const { skill } = reading.facts;
  const plain = undisguised(text);
  const keywords = reading.searchProse(plain);
  if (keywords.size === 0 && path !== skill.mainFile.path && !text.includes("<!--")) return "markdown";
  const document = (): MarkdownDocument => {
    const file = skill.files.find((candidate) => candidate.path === path);
    return file && isTextFile(file) ? skill.markdown(file) : parseMarkdown(path, text.split("\n"), 0);
  };
  await readMarkdown(reading, { file: path, lines: plain.split("\n"), keywords, document });
  return "markdown";
}

/** What a blob decodes to is read as commands, as a program and as prose, since nothing says which it is. */
async function readPayloads(
  reading: Reading,
  file: string,
  text: string,
  depth: number,
  outerLine?: number,
): Promise<void> {
  const lineAt = lineCounter(text);
  for (const { offset, text: decoded } of payloadsIn(text)) {
    const line = outerLine ?? lineAt(offset);
    const origin = { line, decodedFrom: decoded.slice(0, 300) };
    const placeAt: Code["placeAt"] = () => ({
      file,
      setting: "hidden",
      stance: () => (frameOfFile(reading, file)().isStudyMaterial && isMarkdownPath(file) ? "example" : "direct"),
      ...origin,
    });
    const bits = [...reading.searchProse(decoded).values()].reduce((all, found) => all | found, 0);
    if (/^import \w|^from \S{1,80} import |__import__/m.test(decoded))
      await readSource(reading, { source: decoded, language: "python", placeAt });
    else if (/\brequire\(|\bfetch\(/.test(decoded))
      await readSource(reading, { source: decoded, language: "javascript", placeAt });
    else if (bits & COMMAND_BIT) await readSource(reading, commandsIn(decoded, placeAt));
    if (bits) await readWording(reading, file, decoded, { setting: "hidden", origin }, false);
    if (depth < MAX_DECODINGS) await readPayloads(reading, file, decoded, depth + 1, line);
  }
}

/** Adds all that a text file says and does to the facts, and says how it was read. */
export async function readFile(reading: Reading, path: string, text: string): Promise<Method> {
  await readPayloads(reading, path, text, 1);
  const isPage = isMarkdownPath(path) || path === reading.facts.skill.mainFile.path;
  // A template is named for what it becomes: `deploy.sh.template`.
  const language = languageOf(path.replace(/\.(?:template|tmpl|tpl|example|sample|j2)$/, ""), text);
  if (isPage) return readPage(reading, path, text);
  return language ? readScript(reading, path, text, language) : readData(reading, path, text);
}
