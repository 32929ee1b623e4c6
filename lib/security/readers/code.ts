import type { Node } from "web-tree-sitter";
import { javascriptDialect } from "@/lib/skill/scripts/javascript-dialect";
import type { Grammar } from "@/lib/skill/scripts/grammars";
import type { ScriptLanguage } from "@/lib/skill/scripts/languages";
import { pythonDialect } from "@/lib/skill/scripts/python-dialect";
import { runsAsCode, type Action, type Place } from "../facts";
import type { EmitAt } from "../flow/effect";
import { readCode } from "../flow/read-code";
import { readPatterns } from "../flow/read-patterns";
import { readShell } from "../flow/read-shell";
import { comesFrom, UNKNOWN, type Value } from "../flow/value";
import { COMMAND_BIT, SAMPLE_BIT, type Reading } from "./reading";

export interface Code {
  source: string;
  language: ScriptLanguage;
  /** `row` counts from 0 within `source`. */
  placeAt(row: number): Omit<Place, "foundBy">;
  /** What fills the unknown parts of code that other code put together. */
  outer?: Value;
  /** Sees the tree while it exists. */
  inspect?(root: Node): void;
}

/** Code that runs code that runs code. */
const MAX_NESTING = 4;
const MAX_ALTERNATIVES = 8;

function readTree(root: Node, grammar: Grammar, { source, outer }: Code, emit: EmitAt): void {
  if (grammar === "bash") readShell(root, emit, outer);
  else if (grammar === "python") readCode(root, source, pythonDialect, "python", emit);
  else readCode(root, source, javascriptDialect, "javascript", emit);
}

/** Whether the tree has errors; null where no tree could be had or followed. */
async function parseAndRead(reading: Reading, grammar: Grammar, code: Code, emit: EmitAt): Promise<boolean | null> {
  return reading.trees.read(grammar, code.source, (root) => {
    code.inspect?.(root);
    readTree(root, grammar, code, emit);
    return root.hasError;
  });
}

/** A syntax error can swallow the lines around it, and a shell still runs them. */
async function readShellByLine(reading: Reading, code: Code, emit: EmitAt): Promise<void> {
  const lines = code.source.split("\n");
  for (const [row, bits] of lines.length > 1 ? reading.search(code.source) : []) {
    let source = lines[row] ?? "";
    for (let next = row + 1; /[\\|]$/.test(source.slice(-1)) && next < row + 20; next++)
      source += `\n${lines[next] ?? ""}`;
    if (bits & COMMAND_BIT)
      await parseAndRead(reading, "bash", { ...code, source, inspect: undefined }, (effect) => emit(effect, row));
  }
}

/** The fixed parts of what an action hands to an interpreter. A document's are parsed only if they hold a keyword. */
function innerCodeOf(action: Action, { search }: Reading): Code[] {
  if (action.type !== "interpret" || action.language === "other") return [];
  const { code, language, place } = action;
  const decodedFrom = comesFrom(code, "decoded") ? code.texts[0] : place.decodedFrom;
  const isWorthReading = (text: string): boolean =>
    /[a-z]/i.test(text) &&
    (runsAsCode(place) ||
      /post|urlopen|fetch/.test(text) ||
      [...search(text).values()].some((bits) => bits & (COMMAND_BIT | SAMPLE_BIT)));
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
export async function readSource(reading: Reading, code: Code, nesting = 0): Promise<Place["foundBy"]> {
  const { source, language } = code;
  const actions: Action[] = [];
  const emitAs =
    (foundBy: Place["foundBy"]): EmitAt =>
    (effect, row) =>
      actions.push({ ...effect, place: { ...code.placeAt(row), foundBy } });

  const hasError =
    language === "powershell" || language === "other"
      ? null
      : await parseAndRead(reading, language, code, emitAs("syntax-tree"));
  if (language === "bash" && hasError !== false) await readShellByLine(reading, code, emitAs("syntax-tree"));
  if (hasError === null) readPatterns(source, language, emitAs("pattern"));

  for (const action of actions) {
    reading.facts.actions.push(action);
    if (nesting < MAX_NESTING)
      for (const inner of innerCodeOf(action, reading)) await readSource(reading, inner, nesting + 1);
  }
  return hasError === null ? "pattern" : "syntax-tree";
}

const POWERSHELL = /\b(?:Invoke-\w|New-Object|(?:Set|Add|Get|Remove|Start|Register)-[A-Z]\w|\$env:)|^ {0,8}iex ?\(/m;

/** Commands as people write them in documents: with prompts, `<placeholders>`, and in either kind of shell. */
export function commandsIn(text: string, placeAt: Code["placeAt"]): Code {
  const source = text
    .replace(/^ {0,8}(?:\$|%|PS[^>\n]{0,60}>) /gm, "")
    .replace(/<([A-Za-z][\w .|/-]{0,60})(?<! )>/g, (_, name: string) => name.replace(/\W/g, "_").toUpperCase());
  return {
    source,
    language: POWERSHELL.test(source) && !/^(?:powershell|pwsh)/i.test(source) ? "powershell" : "bash",
    placeAt,
  };
}
