import type { Invocation } from "./reference";

export interface CommandWord {
  column: number;
  end: number;
  /** Without its quotes. */
  text: string;
  invocation?: Invocation;
  isWritten?: boolean;
}

/** A word with its quoted parts and `<placeholders>`, or an operator. */
const WORD = /(?:"[^"]*"|'[^']*'|<[^<>\s][^<>]{0,60}>|\$\{[^{}]*\}|[^\s|;&()<>`])+|[|;&()`]+|[<>]+/g;
const SEPARATOR = /^[|;&()`]/;
const INTERPRETER =
  /^(?:python[\d.]*|py|(?:ba|z|da)?sh|node|deno|bun|tsx|ts-node|ruby|perl|php|pwsh|powershell|rscript)$/i;
const LAUNCHERS = new Set(["uv", "poetry", "pipenv", "pdm", "npx", "bunx", "swift", "source", "."]);
/** A variable that holds an interpreter, such as `$PYTHON` or `${BUN_X}`. */
const INTERPRETER_VARIABLE = /^\$\{?\w*(?:PY|NODE|BUN)\w*\}?$/;
const MAY_BE_PROGRAM = /(?:\.(?:py|sh|bash|[cm]?[jt]s|rb|pl|ps1|bat|cmd)|(?:^|[/\\])[^./]+)$/i;
const PREFIXES = new Set(["$", "%", "!", "sudo", "env", "time", "exec", "nohup", "if", "then", "else", "do", "while"]);
const OPTIONS_WITH_VALUE = new Set(["--with", "--python", "--project", "--directory", "--import", "-executionpolicy"]);
const OUTPUT_OPTION = /^(?:>+|-o|--?(?:out|save|dest|write|export|report|log)[\w-]*)$/i;
const WRITES_ALL = new Set(["touch", "mkdir", "tee", "rm"]);
const WRITES_LAST = new Set(["cp", "mv", "ln", "install", "rsync"]);

function programOf(word: string): string {
  return word.slice(word.lastIndexOf("/") + 1).replace(/\.exe$/i, "");
}

export function startsScripts(word: string): boolean {
  return INTERPRETER.test(programOf(word)) || LAUNCHERS.has(word) || INTERPRETER_VARIABLE.test(word);
}

/** Marks the word that names the script, if the command starts one. */
function markInvocation(words: CommandWord[]): void {
  let interpreter: string | null = null;
  let asModule = false;
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as CommandWord;
    const { text } = word;
    if (interpreter === null && (PREFIXES.has(text) || /^\w+=/.test(text))) continue;
    if (!asModule && startsScripts(text) && !(interpreter !== null && text.startsWith("$")))
      interpreter ??= programOf(text);
    else if (interpreter !== null && /^-(?:c|e|command)$/i.test(text)) return;
    else if (interpreter !== null && OPTIONS_WITH_VALUE.has(text.toLowerCase())) index++;
    else if (interpreter !== null && (text === "run" || text.startsWith("-"))) asModule ||= text === "-m";
    else {
      const rest = words.slice(index + 1).map((each) => each.text);
      const redirection = rest.findIndex((each) => /^[<>]+$/.test(each));
      if (interpreter === null && !MAY_BE_PROGRAM.test(text)) return;
      word.invocation = { interpreter, asModule, args: redirection === -1 ? rest : rest.slice(0, redirection) };
      return;
    }
  }
}

function markOutputs(words: CommandWord[]): void {
  const program = words.find(({ text }) => !PREFIXES.has(text))?.text ?? "";
  words.forEach((word, index) => {
    word.isWritten =
      OUTPUT_OPTION.test(words[index - 1]?.text ?? "") ||
      OUTPUT_OPTION.test(word.text.split("=", 1)[0] ?? "") ||
      WRITES_ALL.has(program) ||
      (WRITES_LAST.has(program) && index === words.length - 1);
  });
}

/**
 * The words of a shell line, up to its comment. Documents write commands with prompts, `<placeholders>` and
 * `[options]`, which a shell's own grammar would take for errors and redirections.
 */
export function commandWordsIn(line: string): CommandWord[] {
  const commands: CommandWord[][] = [[]];
  for (const { 0: word, index } of line.matchAll(WORD)) {
    if (word.startsWith("#")) break;
    // A bracket straight after a name is a call in some other language.
    if (SEPARATOR.test(word) && !(word === "(" && /\w/.test(line[index - 1] ?? ""))) commands.push([]);
    else commands.at(-1)?.push({ column: index, end: index + word.length, text: word.replace(/["']/g, "") });
  }
  for (const words of commands) {
    markInvocation(words);
    markOutputs(words);
  }
  return commands.flat();
}

/** Line `index` with the lines that a final backslash joins to it. Columns of the first line stay as they are. */
export function continuedLine(lines: string[], index: number): string {
  let joined = lines[index] ?? "";
  for (let next = index + 1; /\s[\\`]$/.test(joined.slice(-2)) && next < index + 40; next++) {
    joined = `${joined.slice(0, -1)} ${lines[next] ?? ""}`;
  }
  return joined;
}
