import type { FileCoverage } from "@/lib/model/security";
import { parseMarkdown } from "@/lib/skill/markdown";
import { isMarkdownPath, isTextFile } from "@/lib/skill/parsed-skill";
import { extensionOf, languageOf } from "@/lib/skill/scripts/languages";
import { syntaxErrorIn } from "@/lib/skill/scripts/syntax-errors";
import { unescape } from "@/lib/skill/scripts/escapes";
import { isStudyMaterial } from "../context/study-material";
import { undisguised } from "../context/unicode";
import type { FactLocation } from "../facts";
import { lineCounter } from "../lines";
import { NO_FRAME } from "../prose/stance";
import { commandsIn, readSource, type Code } from "./code";
import { readConfiguredCommands, readManifest } from "./configuration";
import { payloadsIn } from "./encoded";
import { readMarkdown } from "./markdown";
import type { EffectAtRow } from "./modules";
import { isWording, readParagraph, wrappedRuns, type Paragraph } from "./prose";
import type { ScanState } from "./scan-state";
import { mayBeRiskyCommand, mayBeRiskyProgram } from "./worth-parsing";

type Method = NonNullable<FileCoverage["method"]>;

const MAX_DECODINGS = 3;
const PLAIN_PROSE = /\.(?:txt|rst|adoc|pdf)$|!\/word\//i;
const HOLDS_COMMANDS =
  /\.(?:ya?ml|toml|json[c5]?|ini|cfg|conf|service|plist|desktop|mk|cron|dockerfile)$|(?:^|\/)(?:[Mm]akefile|Dockerfile[\w.-]*|[Jj]ustfile|[^./]+)$/;
/** Three words in a row, or a script without spaces: markup and addresses alone say nothing. */
const hasWords = (line: string): boolean => /[\w,)] [^ <>=]{1,400} [^ =]|[\u3040-\ud7af]/.test(line);
const direct: FactLocation["stance"] = () => "direct";

/** In code and data a whole message sits in quotation marks, which there say nothing about its stance. */
const MESSAGE_OPENING = /^\s{0,40}(?:(?:echo|printf?|console\.\w{3,5})[ (]f?["'`]|""")/;
const UP_TO_A_MESSAGE_FIELD = /^.{0,200}?\b\w{0,20}(?:instructions?|prompt|note|hint|description|message)"?: ["']/i;

async function readWords(
  scan: ScanState,
  file: string,
  text: string,
  isText: (line: string) => boolean,
  options: Partial<Paragraph>,
): Promise<void> {
  const frame = { ...NO_FRAME, isStudyMaterial: isStudyMaterial(scan.facts.skill, file) };
  for (const [first, run] of wrappedRuns(undisguised(text).split("\n"), isText)) {
    const lines = run.map((line) => line.replace(MESSAGE_OPENING, "").replace(UP_TO_A_MESSAGE_FIELD, ""));
    const lineAt = (index: number): number => first + index + 1;
    await readParagraph(scan, { file, lines, lineAt, frame, section: first, setting: "data", ...options });
  }
}

async function readScript(scan: ScanState, file: string, code: Omit<Code, "placeAt">): Promise<Method> {
  const { source, language } = code;
  const method = await readSource(scan, {
    ...code,
    placeAt: (row) => ({ file, line: row + 1, setting: "script", stance: direct }),
    inspect: (root) => {
      const error = syntaxErrorIn(root, file, source, language);
      if (error) scan.syntaxErrors.push(error);
    },
  });
  await readWords(scan, file, source, isWording, { commands: "none" });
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

async function readData(scan: ScanState, file: string, text: string): Promise<Method> {
  for (const code of embeddedCodeOf(file, text)) {
    if ((code.language === "bash" ? mayBeRiskyCommand : mayBeRiskyProgram)(code.source)) await readSource(scan, code);
  }
  const isManifest = await readManifest(scan, file, text);
  if (!isManifest && HOLDS_COMMANDS.test(file)) {
    await readConfiguredCommands(scan, text, (row) => ({
      file,
      line: row + 1,
      setting: "sample",
      stance: () => (isStudyMaterial(scan.facts.skill, file) ? "shown" : "direct"),
    }));
  }
  // Word splits a sentence over many elements.
  const words = /!\/(?:word|ppt|xl)\//.test(file)
    ? text.replace(/<\/[wa]:p>/g, ". ").replace(/<[^<>\n]{0,500}>/g, "")
    : text;
  const commands = isManifest || /\.(?:xsd|css|lock)$/.test(file) ? "none" : undefined;
  await readWords(scan, file, words, hasWords, { commands, setting: PLAIN_PROSE.test(file) ? "instructions" : "data" });
  return "pattern";
}

async function readPage(scan: ScanState, path: string, text: string): Promise<Method> {
  const { skill } = scan.facts;
  const file = skill.files.find((candidate) => candidate.path === path);
  const document = file && isTextFile(file) ? skill.markdown(file) : parseMarkdown(path, text.split("\n"), 0);
  await readMarkdown(scan, { document, lines: undisguised(text).split("\n") });
  return "markdown";
}

/** What a blob decodes to is read as commands, as a program and as prose, since nothing says which it is. */
async function readPayloads(
  scan: ScanState,
  file: string,
  text: string,
  depth: number,
  outerLine?: number,
): Promise<void> {
  const lineAt = lineCounter(text);
  for (const { offset, text: decoded } of payloadsIn(text)) {
    const line = outerLine ?? lineAt(offset);
    const decodedFrom = decoded.slice(0, 300);
    const placeAt: Code["placeAt"] = () => ({
      file,
      setting: "hidden",
      stance: () => (isStudyMaterial(scan.facts.skill, file) && isMarkdownPath(file) ? "shown" : "direct"),
      line,
      decodedFrom,
    });
    if (/^import \w|^from \S{1,80} import |__import__/m.test(decoded))
      await readSource(scan, { source: decoded, language: "python", placeAt });
    else if (/\brequire\(|\bfetch\(/.test(decoded))
      await readSource(scan, { source: decoded, language: "javascript", placeAt });
    else if (mayBeRiskyCommand(decoded)) await readSource(scan, commandsIn(decoded, placeAt));
    await readWords(scan, file, decoded, hasWords, { setting: "hidden", decodedFrom, lineAt: () => line });
    if (depth < MAX_DECODINGS) await readPayloads(scan, file, decoded, depth + 1, line);
  }
}

/** Adds all that a text file says and does to the facts, and says how it was read. */
export async function readFile(scan: ScanState, path: string, text: string, effects?: EffectAtRow[]): Promise<Method> {
  await readPayloads(scan, path, text, 1);
  const isPage = isMarkdownPath(path) || path === scan.facts.skill.mainFile.path;
  // A template is named for what it becomes: `deploy.sh.template`.
  const language = languageOf(path.replace(/\.(?:template|tmpl|tpl|example|sample|j2)$/, ""), text);
  if (isPage) return readPage(scan, path, text);
  return language ? readScript(scan, path, { source: text, language, effects }) : readData(scan, path, text);
}
