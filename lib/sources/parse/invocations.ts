import { clawhubCommand } from "../installers/clawhub-command";
import { codexCommand } from "../installers/codex-command";
import type { CommandSyntax } from "../installers/command";
import { geminiCommand } from "../installers/gemini-command";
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
  codexCommand,
];
const OPENINGS = [...SYNTAXES.map(({ opening }) => opening), PLUGIN_INSTALL];
const LONGEST_OPENING = 4;
/** Enough for `ssh host "bash -c '…'"`. */
const MAX_QUOTING_DEPTH = 3;

export interface Invocation {
  opening: RegExp;
  /** What comes before the installer: a runner, a wrapper, a prompt or prose. */
  before: string[];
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
    // `acme/skills` is a repository, not a path to the program.
    if (/^[\w-]+\/skills$/.test(word)) continue;
    const following = words.slice(index + 1, index + LONGEST_OPENING).map((next) => next.toLowerCase());
    const text = `${[programName(word), ...following].map((next) => next.replaceAll(" ", "_")).join(" ")} `;
    for (const opening of OPENINGS) {
      const length = opening.exec(text)?.[0].trim().split(" ").length;
      if (length) return { opening, before: words.slice(0, index), words: words.slice(index + length) };
    }
  }
  return undefined;
}

/** Every install command in the text, behind whatever runner, wrapper or quoting. */
export function findInvocations(text: string, depth = 0): Invocation[] {
  return splitCommands(text).flatMap((command) => {
    const invocation = invocationIn(command);
    if (invocation) return [invocation];
    if (depth === MAX_QUOTING_DEPTH) return [];
    return command.flatMap((word, index) =>
      (word.includes(" ") ? findInvocations(word, depth + 1) : []).map((inner) => ({
        ...inner,
        before: [...command.slice(0, index), ...inner.before],
      })),
    );
  });
}

export function parseInvocations(invocations: Invocation[]): SourceRequest[] {
  const requests: SourceRequest[] = [];
  for (const { opening, words } of invocations) {
    const syntax = SYNTAXES.find((candidate) => candidate.opening === opening);
    const added = requests.findLast(({ installer }) => installer === "plugin");
    requests.push(syntax ? syntax.parse(words) : parsePluginInstall(words, added));
  }
  return requests;
}
