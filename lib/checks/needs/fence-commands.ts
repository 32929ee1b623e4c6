import { clip } from "@/lib/skill/evidence";
import type { Block } from "@/lib/skill/parsed-skill";
import { isKnownProgram } from "./programs";

export const SHELL_LANGUAGES = new Set("bash sh shell zsh console powershell pwsh ps1 cmd bat".split(" "));
export const COMMAND_START =
  /^(?:[$>] +)?(?:sudo +)?(?:\w+="?\$\(|(?:[A-Z_][A-Z0-9_]*=[^\s(]* +){0,5})([\w./${}~"-]{1,200})(?: |$)/;

const SHELL_KEYWORDS = new Set(
  "if then else elif fi for do done while until case esac function in EOF local return".split(" "),
);
const MAX_LINES = 400;
const MAX_LINE_CHARACTERS = 400;

/** The quotation mark that is still open at the end of a line, given the one that was open at its start. */
function openQuoteAfter(line: string, before: string): string {
  let open = before;
  for (const [token] of line.matchAll(/\\.|["']|(?:^|\s)#/g)) {
    if (token.endsWith("#") && open === "") break;
    if (token === open) open = "";
    else if (open === "" && (token === '"' || token === "'")) open = token;
  }
  return open;
}

/** The lines of a fence that start a command. Output, continued lines, quoted programs and here-documents do not. */
export function commandsInFence(block: Block): { text: string; program: string; line: number }[] {
  const isShell = SHELL_LANGUAGES.has(block.language ?? "");
  const lines = block.text.split("\n", MAX_LINES).map((line) => clip(line.trim(), MAX_LINE_CHARACTERS));
  const isTranscript = lines.some((line) => line.startsWith("$ "));
  let continues = false;
  let quote = "";
  let heredocEnd: string | undefined;
  return lines.flatMap((text, row) => {
    if (heredocEnd !== undefined) {
      if (text === heredocEnd) heredocEnd = undefined;
      return [];
    }
    const isInside = continues || quote !== "";
    const program = isInside || (isTranscript && !text.startsWith("$ ")) ? undefined : COMMAND_START.exec(text)?.[1];
    continues = text.endsWith("\\");
    heredocEnd = /<<-? ?['"]?(\w+)/.exec(text)?.[1];
    quote = heredocEnd === undefined && (isInside || program) ? openQuoteAfter(text, quote) : "";
    if (!program || SHELL_KEYWORDS.has(program)) return [];
    const isCommand = isShell ? /^[a-z.$"~]/.test(program) : isKnownProgram(program);
    return isCommand ? [{ text, program, line: (block.textLine ?? block.line) + row }] : [];
  });
}
