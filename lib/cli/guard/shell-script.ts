const SHELL_WORD = /(?:^|[\s|;&(/])(?:(?:ba|z|da|k)?sh|ssh|eval|source|xargs|pwsh|powershell|iex)(?=$|[\s;&|)])/i;
const HEREDOC_START = /(?<!<)<<-?[ \t]{0,8}(['"\\]?)(\w{1,64})/;
/** An escape, a quoted string, a comment, or either end of a command substitution. */
const TOKEN = /\\[^]|\$\(|[()`'"\n]|(?<=^|[\s;&|])#/g;

/** Stands where the shell would put a command's output. The source parser refuses it as a placeholder. */
const UNKNOWN_VALUE = "$OUTPUT";

/** Whether text that this line prints or quotes may end up being run. */
export function feedsShell(line: string): boolean {
  return SHELL_WORD.test(line);
}

/** A here-document is data, unless a shell reads it or a substitution stands in it. */
function withoutHeredocs(script: string): string {
  let open: { word: string; isRun: boolean; isLiteral: boolean } | null = null;
  const lines = script.split("\n").filter((line) => {
    if (open === null) {
      const [, quote, word] = HEREDOC_START.exec(line) ?? [];
      const isClosed = word !== undefined && new RegExp(`^[ \\t]*${word}$`, "m").test(script);
      if (isClosed) open = { word, isRun: feedsShell(line), isLiteral: quote !== "" };
      return true;
    }
    const isKept = open.isRun || (!open.isLiteral && /\$\(|`/.test(line));
    if (line.trim() === open.word) open = null;
    return isKept;
  });
  return lines.join("\n");
}

interface Frame {
  text: string;
  closer: ")" | "`" | null;
  isQuoted: boolean;
}

function endOf(script: string, character: string, from: number): number {
  const index = script.indexOf(character, from);
  return index === -1 ? script.length : index;
}

/**
 * Rewrites a script so that each line stands alone: comments go, a quoted string is put on one line, and every
 * subshell and command substitution becomes lines of its own. Nothing is expanded or run.
 */
export function flattenScript(source: string): string {
  const script = withoutHeredocs(source.replace(/\r\n?/g, "\n").replace(/ `\n/g, " ")).replaceAll("\t", " ");
  const finished: string[] = [];
  const outer: Frame[] = [];
  let frame: Frame = { text: "", closer: null, isQuoted: false };
  const enter = (closer: Frame["closer"], placeholder: string): void => {
    outer.push({ ...frame, text: frame.text + placeholder });
    frame = { text: "", closer, isQuoted: false };
  };

  let position = 0;
  for (const { 0: token, index } of script.matchAll(TOKEN)) {
    if (index < position) continue;
    frame.text += script.slice(position, index);
    position = index + token.length;
    if (token === frame.closer && !frame.isQuoted) {
      finished.push(frame.text);
      frame = outer.pop() ?? frame;
    } else if (token === "$(" || token === "`") {
      enter(token === "`" ? "`" : ")", UNKNOWN_VALUE);
    } else if (token === '"') {
      frame = { ...frame, text: frame.text + token, isQuoted: !frame.isQuoted };
    } else if (frame.isQuoted) {
      frame.text += token === "\n" ? " ; " : token.replace("\\\n", "");
    } else if (token === "(") {
      enter(")", "\n");
    } else if (token === "'") {
      const end = endOf(script, "'", position);
      frame.text += `"${script.slice(position, end).replaceAll("\n", " ; ").replace(/\\+$/, "").replaceAll('"', '\\"')}"`;
      position = end + 1;
    } else if (token === "#") {
      position = endOf(script, "\n", position);
    } else {
      frame.text += token.replace("\\\n", "");
    }
  }
  return [...outer.map(({ text }) => text), frame.text + script.slice(position), ...finished].join("\n");
}
