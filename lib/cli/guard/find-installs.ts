import path from "node:path";
import { findInvocations, programName, type Invocation } from "@/lib/sources/parse/invocations";
import { fromPowerShell, readScript, writeCommand, type ShellCommand } from "./shell-script";

/** Programs whose arguments are only words to print, search for, record or check, or files to handle. */
const RUNS_NO_ARGUMENT =
  /^(?:echo|printf|write-host|e?grep|rg|ag|git|gh|sed|awk|jq|cat|tee|man|which|ls|cp|mv|rm|ln|mkdir|diff|skillbento)$/;
const SHELL = /^(?:(?:ba|z|da|k)?sh|ssh|xargs|pwsh|powershell|iex)$/;
const WRAPPER = /^(?:\w+=|-|(?:[{!]|sudo|env|time|command|npx|bunx|if|then|else|do|while)$)/;
const SHOWS_ONLY = /^(?:--help|-h|--list|-l)$/;
const AGENT_SKILLS_FOLDER = /(?:^|[/=])\.[\w-]+(?:\/[\w-]+)?\/skills(?:\/|$)/;
const CHANGES_FOLDER = /^(?:cd|pushd|set-location)$/;
const CLONES = /^(?:git .*\b(?:clone|submodule add)|gh repo clone) /;
const WRITES_FILE = /^(?:-[a-zA-Z]*[oO]|--output|--remote-name)/;
const UNPACKS = /^(?:tar|bsdtar|unzip|tee)$/;
const REGISTRY_VARIABLE = /^CLAWD?HUB_(REGISTRY|SITE)=(.+)/;
/** These name no source: they install what the project's own files list. */
export const RESTORE_VERBS = ["experimental_install", "sync", "experimental_sync"];
const ADDRESS = /^(?:https?:\/\/|git@|ssh:\/\/)/;
/** Enough for `ssh host "bash -c '…'"`. */
const MAX_QUOTING_DEPTH = 3;

/** What the commands before this one have set up. */
interface ShellState {
  /** As far as the script's words tell, with forward slashes. */
  folder: string;
  /** The clawhub flags that stand for variables set so far. */
  registryFlags: string[];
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

function restoreIn(words: string[]): string[] | undefined {
  const plain = words.filter((word) => word !== "--");
  const start = plain.findIndex(
    (word, index) => /^(?:skills|add-skill)$/.test(programName(word)) && RESTORE_VERBS.includes(plain[index + 1] ?? ""),
  );
  const showsOnly = plain.some((word) => SHOWS_ONLY.test(word) || word === "--dry-run");
  return start === -1 || showsOnly ? undefined : ["skills", ...plain.slice(start + 1)];
}

function moveTo(folder: string, written: string): string {
  const next = written.replaceAll("\\", "/");
  return /^(?:[/~$]|[a-z]:)/i.test(next) ? next : path.posix.join(folder, next);
}

/** A clone or a download that lands in an agent's skills folder, by a path or because the shell is there. */
function isCopyIntoSkills({ words, files, pipedTo }: ShellCommand, folder: string): boolean {
  const program = programOf(words);
  const own = words.slice(words.findIndex((word) => !WRAPPER.test(word)) + 1);
  const isClone = CLONES.test([program, ...own].join(" "));
  const isDownload = (program === "curl" || program === "wget") && words.some((word) => ADDRESS.test(word));
  if (!isClone && !isDownload) return false;
  const unpacking = pipedTo && UNPACKS.test(programOf(pipedTo.words)) ? pipedTo.words : [];
  const writes =
    program !== "curl" || files.length + unpacking.length > 0 || own.some((word) => WRITES_FILE.test(word));
  const places = [...own, ...files, ...unpacking].filter((word) => !ADDRESS.test(word));
  return writes && [".", ...places].some((place) => AGENT_SKILLS_FOLDER.test(moveTo(folder, place)));
}

/** An installer that Skillbento does not know. */
function isOtherInstaller(words: string[]): boolean {
  const namesSkill = words.some((word) => /^--skill(?:=|$)/.test(word));
  return namesSkill && words.some((word) => ADDRESS.test(word)) && !RUNS_NO_ARGUMENT.test(programOf(words));
}

function installsIn(command: ShellCommand, state: ShellState, depth: number): string[] {
  const { words, inputs, pipedTo } = command;
  const runsArguments = (leading: string[]): boolean =>
    !RUNS_NO_ARGUMENT.test(programOf(leading)) || reachesShell(pipedTo);
  // With their spaces gone, quoted words cannot be mistaken for the command itself.
  const [invocation] = findInvocations(writeCommand(words.map((word) => word.replace(/[\s"';&|<>]/g, "_"))));
  if (invocation) {
    if (!runsArguments(invocation.before) || !installsSomething(invocation, words)) return [];
    const [program = "", ...rest] = words.slice(invocation.before.length);
    const registryFlags = /^clawd?hub$/.test(programName(program)) ? state.registryFlags : [];
    return [writeCommand([program, ...registryFlags, ...rest])];
  }
  const restore = runsArguments(words) ? restoreIn(words) : undefined;
  if (restore) return [writeCommand(restore)];
  if (isCopyIntoSkills(command, state.folder) || isOtherInstaller(words)) return [writeCommand(words)];
  if (depth === MAX_QUOTING_DEPTH) return [];
  const scripts = [
    ...(runsArguments(words) ? words.filter((word) => /\s/.test(word)) : []),
    ...(reachesShell(command) ? inputs : []),
  ];
  return scripts.flatMap((script) => installsInScript(script, state, depth + 1));
}

function stateAfter(words: string[], { folder, registryFlags }: ShellState): ShellState {
  const target = CHANGES_FOLDER.test(programOf(words)) ? words.at(-1) : undefined;
  const given = words.flatMap((word) => {
    const [, name, value] = REGISTRY_VARIABLE.exec(word) ?? [];
    return name ? `--${name.toLowerCase()}=${value}` : [];
  });
  return { folder: target ? moveTo(folder, target) : folder, registryFlags: given.length > 0 ? given : registryFlags };
}

function installsInScript(script: string, start: ShellState, depth: number): string[] {
  let state = start;
  return readScript(script).flatMap((command) => {
    state = stateAfter(command.words, state);
    return installsIn(command, state, depth);
  });
}

interface Shell {
  isPowerShell?: boolean;
  cwd?: string;
  env?: Record<string, string | undefined>;
}

/** Every skill install in a shell script, each as a command that can be checked alone. */
export function findInstalls(text: string, { isPowerShell, cwd = "", env = {} }: Shell = {}): string[] {
  const variables = Object.entries(env).map(([name, value = ""]) => `${name}=${value}`);
  const start = stateAfter(variables, { folder: moveTo("", cwd), registryFlags: [] });
  const installs: string[] = [];
  for (const install of new Set(installsInScript(isPowerShell ? fromPowerShell(text) : text, start, 0))) {
    // `plugin install` names a catalog and not its address, which only the line that adds it gives.
    const previous = installs.at(-1) ?? "";
    const belongsToPrevious =
      /\bplugins? (?:install|i) /.test(install) && /\bplugins? market(?:place)? add /.test(previous);
    if (belongsToPrevious) installs[installs.length - 1] = `${previous}\n${install}`;
    else installs.push(install);
  }
  return installs;
}
