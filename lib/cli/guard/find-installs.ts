import { findInvocations, programName } from "@/lib/sources/parse/invocations";
import { splitCommands } from "@/lib/sources/parse/shell-words";
import { feedsShell, flattenScript } from "./shell-script";

/** Programs whose arguments are only words to print, search for, record or check. */
const MENTIONS_ONLY = /^(?:echo|printf|write-host|e?grep|rg|ag|git|gh|sed|awk|jq|cat|man|which|skillbento)$/;
const WRAPPER = /^(?:\w+=.*|-.*|[{!]|sudo|env|time|command|npx|bunx|if|then|else|do|while)$/;
/** `skills add --list` and `gh skill preview` show skills and install none. */
const LOOKS_ONLY = /^(?:--help|-h|--list|-l)$/;
const AGENT_SKILLS_FOLDER = /(?:^|[/\\=])\.[\w-]+(?:[/\\][\w-]+)?[/\\]skills(?:[/\\]|$)/;
const ADDRESS = /^(?:https?:\/\/|git@|ssh:\/\/)/;
/** Enough for `ssh host "bash -c '…'"`. */
const MAX_QUOTING_DEPTH = 3;

function quoted(words: string[]): string {
  return words.map((word) => (/^[^\s"';&|#<>]+$/.test(word) ? word : `"${word.replaceAll('"', '\\"')}"`)).join(" ");
}

function programOf(words: string[]): string {
  return programName(words.find((word) => !WRAPPER.test(word)) ?? "");
}

/** An installer that Skillbento does not know, or a download straight into an agent's skills folder. */
function isOtherInstall(words: string[], line: string): boolean {
  const program = programOf(words);
  if (!words.some((word) => ADDRESS.test(word))) return false;
  if (program === "curl" || program === "wget" || (program === "git" && words.includes("clone"))) {
    return line.split(/[\s"]+/).some((word) => !ADDRESS.test(word) && AGENT_SKILLS_FOLDER.test(word));
  }
  return !MENTIONS_ONLY.test(program) && words.some((word) => /^--skill(?:=|$)/.test(word));
}

function installsInCommand(words: string[], line: string, depth: number): string[] {
  const isRun = (program: string): boolean =>
    !MENTIONS_ONLY.test(program) || (line.includes("|") && feedsShell(line.slice(line.indexOf("|"))));
  // With their spaces gone, quoted words cannot be mistaken for the command itself.
  const [invocation] = findInvocations(quoted(words.map((word) => word.replaceAll(" ", "_"))));
  if (invocation) {
    const looksOnly =
      invocation.words.some((word) => LOOKS_ONLY.test(word)) || words[invocation.before.length + 2] === "preview";
    const isInstall = isRun(programOf(invocation.before)) && !(looksOnly && !invocation.words.includes("--metadata"));
    return isInstall ? [quoted(words.slice(invocation.before.length))] : [];
  }
  if (isOtherInstall(words, line)) return [quoted(words)];
  if (depth === MAX_QUOTING_DEPTH || !isRun(programOf(words))) return [];
  return words.filter((word) => word.includes(" ")).flatMap((word) => installsInScript(word, depth + 1));
}

function installsInScript(script: string, depth: number): string[] {
  return flattenScript(script)
    .split("\n")
    .flatMap((line) => splitCommands(line).flatMap((words) => installsInCommand(words, line, depth)));
}

/** Every skill install in a shell script, each as a command that can be checked alone. */
export function findInstalls(script: string): string[] {
  const installs: string[] = [];
  for (const install of new Set(installsInScript(script, 0))) {
    // `plugin install` names a catalog and not its address, which only the line that adds it gives.
    const previous = installs.at(-1) ?? "";
    const belongsToPrevious =
      /\bplugins? (?:install|i) /.test(install) && /\bplugins? market(?:place)? add /.test(previous);
    if (belongsToPrevious) installs[installs.length - 1] = `${previous}\n${install}`;
    else installs.push(install);
  }
  return installs;
}
