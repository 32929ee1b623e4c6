import type { Node } from "web-tree-sitter";
import type { Grammar } from "@/lib/skill/scripts/grammars";
import type { ScriptLanguage } from "@/lib/skill/scripts/languages";
import { runsAsCode, type Action, type FactLocation } from "../facts";
import type { EmitAt } from "../flow/effect";
import { moduleOf } from "../flow/read-code";
import { readPatterns } from "../flow/read-patterns";
import { readShell } from "../flow/read-shell";
import { comesFrom, UNKNOWN, type Value } from "../flow/value";
import type { EffectAtRow } from "./modules";
import type { ScanState } from "./scan-state";
import { mayBeRiskyCommand, mayBeRiskyProgram } from "./worth-parsing";

export interface Code {
  source: string;
  language: ScriptLanguage;
  /** `row` counts from 0 within `source`. */
  placeAt(row: number): Omit<FactLocation, "foundBy">;
  /** What fills the unknown parts of code that other code put together. */
  outer?: Value;
  /** What it does, where that was worked out together with other scripts. */
  effects?: EffectAtRow[];
  /** Sees the tree while it exists. */
  inspect?(root: Node): void;
}

/** Code that runs code that runs code. */
const MAX_NESTING = 4;
const MAX_ALTERNATIVES = 8;

function readTree(root: Node, grammar: Grammar, { source, outer, effects }: Code, emit: EmitAt): void {
  if (effects) for (const [effect, row] of effects) emit(effect, row);
  else if (grammar === "bash") readShell(root, emit, outer);
  else moduleOf(root, { path: "", source, grammar }).report(emit);
}

/** Whether the tree has errors; null where no tree could be had or followed. */
async function parseAndRead(scan: ScanState, grammar: Grammar, code: Code, emit: EmitAt): Promise<boolean | null> {
  return scan.trees.read(grammar, code.source, (root) => {
    code.inspect?.(root);
    readTree(root, grammar, code, emit);
    return root.hasError;
  });
}

/** A syntax error can swallow the lines around it, and a shell still runs them. */
async function readShellByLine(scan: ScanState, code: Code, emit: EmitAt): Promise<void> {
  const lines = code.source.split("\n");
  for (const [row, line] of lines.length > 1 ? lines.entries() : []) {
    if (!mayBeRiskyCommand(line)) continue;
    let source = line;
    for (let next = row + 1; /[\\|]$/.test(source.slice(-1)) && next < row + 20; next++)
      source += `\n${lines[next] ?? ""}`;
    await parseAndRead(scan, "bash", { ...code, source, inspect: undefined }, (effect) => emit(effect, row));
  }
}

/** The fixed parts of what an action hands to an interpreter. A document's are parsed only if they may be risky. */
function innerCodeOf(action: Action): Code[] {
  if (action.type !== "interpret" || action.language === "other") return [];
  const { code, language, place } = action;
  const decodedFrom = comesFrom(code, "decoded") ? code.texts[0] : place.decodedFrom;
  const isWorthReading = (text: string): boolean =>
    /[a-z]/i.test(text) &&
    (runsAsCode(place) || /post|urlopen|fetch/.test(text) || mayBeRiskyCommand(text) || mayBeRiskyProgram(text));
  return code.texts
    .filter(isWorthReading)
    .slice(0, MAX_ALTERNATIVES)
    .map((text) => ({
      source: language === "bash" ? text : text.replaceAll(UNKNOWN, "_"),
      language,
      outer: code,
      placeAt: () => ({ ...place, decodedFrom }),
    }));
}

/** Adds what a piece of code does to the facts, with any code that it hands to an interpreter. Says how it was read. */
export async function readSource(scan: ScanState, code: Code, nesting = 0): Promise<FactLocation["foundBy"]> {
  const { source, language } = code;
  const actions: Action[] = [];
  const emitAs =
    (foundBy: FactLocation["foundBy"]): EmitAt =>
    (effect, row) =>
      actions.push({ ...effect, place: { ...code.placeAt(row), foundBy } });

  const hasError =
    language === "powershell" || language === "other"
      ? null
      : await parseAndRead(scan, language, code, emitAs("syntax-tree"));
  if (language === "bash" && hasError !== false) await readShellByLine(scan, code, emitAs("syntax-tree"));
  if (hasError === null) readPatterns(source, language, emitAs("pattern"));

  for (const action of actions) {
    scan.facts.actions.push(action);
    if (nesting < MAX_NESTING) for (const inner of innerCodeOf(action)) await readSource(scan, inner, nesting + 1);
  }
  return hasError === null ? "pattern" : "syntax-tree";
}

const POWERSHELL = /\b(?:Invoke-\w|New-Object|(?:Set|Add|Get|Remove|Start|Register)-[A-Z]\w|\$env:)|^ {0,8}iex ?\(/m;

const PROMPT = /^ {0,8}(?:\$|%|PS[^>\n]{0,60}>) /;

/** In a transcript, the lines without a prompt are what the commands printed. They are kept only if they look risky. */
function withoutOutput(text: string): string {
  const lines = text.split("\n");
  if (!lines.some((line) => PROMPT.test(line))) return text;
  const isCommand = (line: string, row: number): boolean =>
    PROMPT.test(line) || /[\\|]$/.test(lines[row - 1] ?? "") || mayBeRiskyCommand(line);
  return lines.map((line, row) => (isCommand(line, row) ? line.replace(PROMPT, "") : "")).join("\n");
}

/** Commands as people write them in documents: with prompts, `<placeholders>`, and in either kind of shell. */
export function commandsIn(text: string, placeAt: Code["placeAt"]): Code {
  const source = withoutOutput(text).replace(/<([A-Za-z][\w .|/-]{0,60})(?<! )>/g, (_, name: string) =>
    name.replace(/\W/g, "_").toUpperCase(),
  );
  return {
    source,
    language: POWERSHELL.test(source) && !/^(?:powershell|pwsh)/i.test(source) ? "powershell" : "bash",
    placeAt,
  };
}
