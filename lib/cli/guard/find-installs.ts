import { findInvocations, programName, type Invocation } from "@/lib/sources/parse/invocations";
import { fromPowerShell, readScript, type ShellCommand } from "./shell-script";

/** Programs whose arguments are only words to print, search for, record or check, or files to handle. */
const RUNS_NO_ARGUMENT =
  /^(?:echo|printf|write-host|e?grep|rg|ag|git|gh|sed|awk|jq|cat|tee|man|which|ls|cp|mv|rm|ln|mkdir|diff|skillbento)$/;
const SHELL = /^(?:(?:ba|z|da|k)?sh|ssh|xargs|pwsh|powershell|iex)$/;
const WRAPPER = /^(?:\w+=|-|(?:[{!]|sudo|env|time|command|npx|bunx|if|then|else|do|while)$)/;
const SHOWS_ONLY = /^(?:--help|-h|--list|-l)$/;
const AGENT_SKILLS_FOLDER = /(?:^|[/\\=])\.[\w-]+(?:[/\\][\w-]+)?[/\\]skills(?:[/\\]|$)/;
const ADDRESS = /^(?:https?:\/\/|git@|ssh:\/\/)/;
/** Enough for `ssh host "bash -c '…'"`. */
const MAX_QUOTING_DEPTH = 3;

function quoted(words: string[]): string {
  return words.map((word) => (/^(?!#)[^\s"';&|<>]+$/.test(word) ? word : `"${word.replaceAll('"', '\\"')}"`)).join(" ");
}

function programOf(words: string[]): string {
  return programName(words.find((word) => !WRAPPER.test(word)) ?? "");
}

function reachesShell(command: ShellCommand | undefined): boolean {
  for (let next = command; next !== undefined; next = next.pipedTo) if (SHELL.test(programOf(next.words))) return true;
  return false;
}

function installsSomething({ before, words: rest }: Invocation, words: string[]): boolean {
  const [program = "", , verb] = words.slice(before.length);
  // Helm, Vagrant and others have a `plugin install` too.
  const isOtherTool =
    /^plugins?$/.test(program) && before.length > 0 && !before.some((word) => word.includes("claude"));
  // After `--metadata`, what looks like a flag is its value.
  const showsOnly = rest.some((word, index) => SHOWS_ONLY.test(word) && rest[index - 1] !== "--metadata");
  return !isOtherTool && !showsOnly && !(program === "gh" && verb === "preview");
}

/** An installer that Skillbento does not know, or a download straight into an agent's skills folder. */
function isOtherInstall({ words, files }: ShellCommand): boolean {
  const program = programOf(words);
  if (!words.some((word) => ADDRESS.test(word))) return false;
  if (program === "curl" || program === "wget" || (program === "git" && words.includes("clone"))) {
    return [...words, ...files].some((word) => !ADDRESS.test(word) && AGENT_SKILLS_FOLDER.test(word));
  }
  return !RUNS_NO_ARGUMENT.test(program) && words.some((word) => /^--skill(?:=|$)/.test(word));
}

function installsIn(command: ShellCommand, depth: number): string[] {
  const { words, inputs, pipedTo } = command;
  const runsArguments = (leading: string[]): boolean =>
    !RUNS_NO_ARGUMENT.test(programOf(leading)) || reachesShell(pipedTo);
  // With their spaces gone, quoted words cannot be mistaken for the command itself.
  const [invocation] = findInvocations(quoted(words.map((word) => word.replace(/[\s"';&|<>]/g, "_"))));
  if (invocation) {
    const isInstall = runsArguments(invocation.before) && installsSomething(invocation, words);
    return isInstall ? [quoted(words.slice(invocation.before.length))] : [];
  }
  if (isOtherInstall(command)) return [quoted(words)];
  if (depth === MAX_QUOTING_DEPTH) return [];
  const scripts = [
    ...(runsArguments(words) ? words.filter((word) => /\s/.test(word)) : []),
    ...(reachesShell(command) ? inputs : []),
  ];
  return scripts.flatMap(readScript).flatMap((inner) => installsIn(inner, depth + 1));
}

/** Every skill install in a shell script, each as a command that can be checked alone. */
export function findInstalls(text: string, isPowerShell = false): string[] {
  const script = isPowerShell ? fromPowerShell(text) : text;
  const installs: string[] = [];
  for (const install of new Set(readScript(script).flatMap((command) => installsIn(command, 0)))) {
    // `plugin install` names a catalog and not its address, which only the line that adds it gives.
    const previous = installs.at(-1) ?? "";
    const belongsToPrevious =
      /\bplugins? (?:install|i) /.test(install) && /\bplugins? market(?:place)? add /.test(previous);
    if (belongsToPrevious) installs[installs.length - 1] = `${previous}\n${install}`;
    else installs.push(install);
  }
  return installs;
}
