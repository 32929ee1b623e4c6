// The security scan's syntax trees would be exact, but loading them takes longer than the guard may.

/** Stands where the shell would put a command's output. The source parser refuses it as a placeholder. */
const UNKNOWN_VALUE = "$OUTPUT";

const PLAIN_TOKEN =
  /\\[^]?|\$'(?:[^'\\]|\\[^]){0,100000}'?|'[^']*'?|[$<>]\(|<<<|<<-?|(?:\d|&)?(?:>>|[<>])[&|]?|\|[|&]?|&&?|[^\s\\'"`$()<>|&;#\d]+|[^]/y;
const QUOTED_TOKEN = /\\[^]?|\$\(|[^\\"`$]+|[^]/y;
const SUBSTITUTION = /\$\(([^()]{0,2000})\)|`([^`]{0,2000})`/g;

export interface ShellCommand {
  /** With quotes removed, and nothing expanded. */
  words: string[];
  /** The files of its redirections. */
  files: string[];
  /** Here-documents and here-strings. */
  inputs: string[];
  pipedTo?: ShellCommand;
}

/** A script, a subshell or a command substitution. */
interface Scope {
  command: ShellCommand;
  word: string | null;
  /** What the word under way belongs to. */
  role: "words" | "files" | "inputs" | "delimiter";
  hasQuotes: boolean;
  isQuoted: boolean;
  closer?: ")" | "`";
}

class ScriptReader {
  readonly commands: ShellCommand[] = [];
  private readonly outer: Scope[] = [];
  private scope = this.newScope();
  private heredocs: { command: ShellCommand; delimiter: string; isLiteral: boolean }[] = [];
  private position = 0;

  constructor(private readonly script: string) {
    while (this.position < script.length) {
      const pattern = this.scope.isQuoted ? QUOTED_TOKEN : PLAIN_TOKEN;
      pattern.lastIndex = this.position;
      const token = pattern.exec(script)?.[0] ?? " ";
      this.position += token.length;
      this.take(token);
    }
    this.endWord();
  }

  private newCommand(): ShellCommand {
    const command = { words: [], files: [], inputs: [] };
    this.commands.push(command);
    return command;
  }

  private newScope(closer?: Scope["closer"]): Scope {
    return { command: this.newCommand(), word: null, role: "words", hasQuotes: false, isQuoted: false, closer };
  }

  private append(text: string, hasQuotes = false): void {
    this.scope.word = (this.scope.word ?? "") + text;
    this.scope.hasQuotes ||= hasQuotes;
  }

  private endWord(nextRole?: Scope["role"]): void {
    const { command, word, role, hasQuotes } = this.scope;
    if (word !== null) {
      if (role === "delimiter") this.heredocs.push({ command, delimiter: word, isLiteral: hasQuotes });
      else command[role].push(word);
      Object.assign(this.scope, { word: null, role: "words", hasQuotes: false });
    }
    this.scope.role = nextRole ?? this.scope.role;
  }

  private endCommand(isPiped = false): void {
    this.endWord("words");
    const next = this.newCommand();
    if (isPiped) this.scope.command.pipedTo = next;
    this.scope.command = next;
  }

  private enter(closer: Scope["closer"]): void {
    this.outer.push(this.scope);
    this.scope = this.newScope(closer);
  }

  private take(token: string): void {
    const { scope } = this;
    if (token === scope.closer && !scope.isQuoted) {
      this.endWord();
      this.scope = this.outer.pop() ?? scope;
    } else if (token === "`" || /^[$<>]\($/.test(token)) {
      this.append(UNKNOWN_VALUE);
      this.enter(token === "`" ? "`" : ")");
    } else if (token === '"') {
      this.append("", true);
      scope.isQuoted = !scope.isQuoted;
    } else if (token.startsWith("\\")) {
      if (token !== "\\\n") this.append(scope.isQuoted && !/["\\$`]$/.test(token) ? token : token.slice(1), true);
    } else if (scope.isQuoted) this.append(token);
    else this.takeUnquoted(token);
  }

  private takeUnquoted(token: string): void {
    if (/^\$?'/.test(token)) this.append(token.replace(/^\$?'|'$/g, ""), true);
    else if (token === "#" && this.scope.word === null) this.position = this.lineEnd(this.position);
    else if (token === "(") {
      this.endCommand();
      this.enter(")");
    } else if (token === "<<<") this.endWord("inputs");
    else if (token.startsWith("<<")) this.endWord("delimiter");
    else if (/[<>]/.test(token)) this.endWord("files");
    else if (/^[|&;)\n]/.test(token)) this.endCommand(token === "|" || token === "|&");
    else if (/^\s/.test(token)) this.endWord();
    else this.append(token);
    if (token === "\n") this.readHeredocs();
  }

  private lineEnd(from: number): number {
    const end = this.script.indexOf("\n", from);
    return end === -1 ? this.script.length : end;
  }

  /** `$((1<<2))` looks like a here-document too, so one that never ends is read on as commands. */
  private readHeredocs(): void {
    for (const { command, delimiter, isLiteral } of this.heredocs.splice(0)) {
      let start = this.position;
      while (start < this.script.length && this.script.slice(start, this.lineEnd(start)).trim() !== delimiter) {
        start = this.lineEnd(start) + 1;
      }
      if (start >= this.script.length) return;
      const body = this.script.slice(this.position, start);
      command.inputs.push(body);
      this.position = this.lineEnd(start);
      for (const [, inBrackets, inTicks] of isLiteral ? [] : body.matchAll(SUBSTITUTION)) {
        this.commands.push(...readScript(inBrackets ?? inTicks ?? ""));
      }
    }
  }
}

/** Every simple command of a shell script, those in subshells and substitutions too. Nothing is run. */
export function readScript(script: string): ShellCommand[] {
  return new ScriptReader(script.replaceAll("\r\n", "\n")).commands.filter(({ words }) => words.length > 0);
}

/** PowerShell escapes with a backtick, and takes a backslash as it stands. */
export function fromPowerShell(script: string): string {
  return script.replace(/[\\`]/g, (character) => (character === "`" ? "\\" : "\\\\"));
}

/** The words as one command that reads back as the same words. */
export function writeCommand(words: string[]): string {
  return words.map((word) => (/^(?!#)[^\s"';&|<>]+$/.test(word) ? word : `"${word.replaceAll('"', '\\"')}"`)).join(" ");
}
