import { clawhubCommand } from "../installers/clawhub-command";
import { codexCommand } from "../installers/codex-command";
import type { CommandSyntax } from "../installers/command";
import { geminiCommand, geminiExtensionCommand } from "../installers/gemini-command";
import { ghCommand } from "../installers/gh-command";
import { openskillsCommand } from "../installers/openskills-command";
import { marketplaceCommand, parsePluginInstall, PLUGIN_INSTALL } from "../installers/plugin-command";
import { skillmdCommand } from "../installers/skillmd-command";
import { skillsCommand } from "../installers/skills-command";
import type { SourceRequest } from "../source";
import { splitCommands } from "./shell-words";

const SYNTAXES: CommandSyntax[] = [
  skillsCommand,
  ghCommand,
  marketplaceCommand,
  clawhubCommand,
  skillmdCommand,
  openskillsCommand,
  geminiCommand,
  geminiExtensionCommand,
  codexCommand,
];
const OPENINGS = [...SYNTAXES.map(({ opening }) => opening), PLUGIN_INSTALL];
/** Room for all of clawhub's global flags, each with its value, between the program and its verb. */
const LONGEST_OPENING = 12;
/** Enough for `ssh host "bash -c '…'"`. */
const MAX_QUOTING_DEPTH = 3;
const MAX_WRAPPER_WORDS = 32;

export interface Invocation {
  opening: RegExp;
  /** What comes before the installer: a runner, a wrapper, a prompt or prose. */
  before: string[];
  openingWords: string[];
  words: string[];
}

/** `./node_modules/.bin/skills`, `skills@latest` and `skills.cmd` are all `skills`. */
export function programName(word: string): string {
  if (word.includes("://")) return word;
  const start = Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\"), word.lastIndexOf(":")) + 1;
  return word
    .slice(start)
    .toLowerCase()
    .replace(/(?<=.)@.*|\.(?:cmd|exe)$/, "");
}

function invocationIn(command: string[]): Invocation | undefined {
  // `npm exec skills -- add` has a bare `--` between the program and its verb.
  const words = command.filter((word) => word !== "--");
  for (const [index, word] of words.entries()) {
    // In `acme/add-skill` and `--skill skill-installer`, an installer's name is only something to install.
    const isName = /^\w[\w.-]*\//.test(word) && !/bin\/|\.py$/.test(word);
    if (isName || /^(?:--skill|-s)$/.test(words[index - 1] ?? "")) continue;
    const following = words.slice(index + 1, index + LONGEST_OPENING).map((next) => next.toLowerCase());
    const text = `${[programName(word), ...following].map((next) => next.replaceAll(" ", "_")).join(" ")} `;
    for (const opening of OPENINGS) {
      const length = opening.exec(text)?.[0].trim().split(" ").length;
      if (!length) continue;
      const end = index + length;
      return { opening, before: words.slice(0, index), openingWords: words.slice(index, end), words: words.slice(end) };
    }
  }
  return undefined;
}

/** A one-line field joins pasted lines, so a second command can follow the first with only a space between. */
function invocationsIn(command: string[]): Invocation[] {
  const first = invocationIn(command);
  if (!first) return [];
  const parts: string[][] = [[]];
  for (const [index, word] of first.words.entries()) {
    const isClaude = word === "claude" && first.words[index + 1] === "plugin";
    if (isClaude || /^(?:npx|bunx|pnpx|\/plugin)$/.test(word)) parts.push([]);
    parts.at(-1)?.push(word);
  }
  const [words = [], ...later] = parts;
  return [{ ...first, words }, ...later.flatMap((part) => invocationIn(part) ?? [])];
}

/** Every install command in the text, behind whatever runner, wrapper or quoting. */
export function findInvocations(text: string, depth = 0): Invocation[] {
  return splitCommands(text).flatMap((command) => {
    const invocations = invocationsIn(command);
    if (invocations.length > 0 || depth === MAX_QUOTING_DEPTH) return invocations;
    return command.flatMap((word, index) =>
      (word.includes(" ") ? findInvocations(word, depth + 1) : []).map((inner) => ({
        ...inner,
        before: [...command.slice(0, Math.min(index, MAX_WRAPPER_WORDS)), ...inner.before],
      })),
    );
  });
}

export function parseInvocations(invocations: Invocation[]): SourceRequest[] {
  const requests: SourceRequest[] = [];
  for (const { opening, openingWords, words } of invocations) {
    const syntax = SYNTAXES.find((candidate) => candidate.opening === opening);
    const added = requests.findLast(({ installer }) => installer === "plugin");
    requests.push(syntax ? syntax.parse(words, openingWords) : parsePluginInstall(words, added));
  }
  return requests;
}
