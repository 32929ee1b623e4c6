import { commandWordsIn, continuedLine } from "./commands";
import { pathWordsIn } from "./path-words";
import type { Mention } from "./reference";

/** A mention that does not yet know its file and its wording. */
export type LineMention = Omit<Mention, "file" | "line" | "wording">;

export function plainMention(column: number, written: string, form: Mention["form"]): LineMention {
  return { column, written, path: written.replaceAll("\\_", "_").replaceAll("\\", "/"), form };
}

/** The paths of one command. `shown` is the part of it that lies on its first line. */
export function mentionsInCommand(command: string, shown = command): LineMention[] {
  const words = commandWordsIn(command);
  const modules = words
    .filter(({ invocation, column }) => invocation?.asModule && column < shown.length)
    .map(({ column, text, invocation }): LineMention => {
      return { column, written: text, path: `${text.replaceAll(".", "/")}.py`, form: "command", invocation };
    });
  const paths = pathWordsIn(shown).flatMap(({ column, text }): LineMention[] => {
    const word = words.find((each) => each.column <= column && column < each.end);
    if (word?.invocation?.asModule) return [];
    // Quoted text with spaces is a message or a prompt, whatever it holds.
    if (!word || /\s/.test(word.text.replace(/<[^<>]*>|\$\([^()]*\)/g, "")))
      return [plainMention(column, text, "sample")];
    return [{ ...plainMention(column, text, "command"), invocation: word.invocation, isWritten: word.isWritten }];
  });
  return [...modules, ...paths];
}

/** The paths in the lines of a shell fence or script, by the index of their line. */
export function mentionsInShell(lines: string[]): LineMention[][] {
  let hereDocumentEnd: string | undefined;
  let followsCd = false;
  let isContinued = false;
  return lines.map((line, index) => {
    if (hereDocumentEnd !== undefined) {
      if (line.trim() === hereDocumentEnd) hereDocumentEnd = undefined;
      return pathWordsIn(line).map(({ column, text }) => plainMention(column, text, "sample"));
    }
    hereDocumentEnd = /(?<!<)<<-? ?["']?([A-Za-z_]\w*)/.exec(line)?.[1];
    followsCd ||= /(?:^|[\s(;])(?:cd|pushd|git clone) /.test(line);
    const isArguments = isContinued && !/(?:&&|\||^\s*\w+=\S*)\s*\\$/.test(lines[index - 1]?.slice(-200) ?? "");
    isContinued = /\s[\\`]$/.test(line.slice(-2));
    if (!/[./]|-m /.test(line)) return [];
    return mentionsInCommand(continuedLine(lines, index), line).map((mention) => ({
      ...mention,
      followsCd,
      isVerbatim: true,
      ...(isArguments && { invocation: undefined }),
    }));
  });
}
