import { requestFor, withSkills } from "../installers/command";
import type { SourceRequest } from "../source";
import { readArguments } from "./arguments";
import { withoutPunctuation } from "./debris";
import { inputError, noSourceError } from "./input-errors";
import { checkedRef } from "./segments";
import { splitCommands } from "./shell-words";
import { parseTarget } from "./target";

const ADDRESS =
  /(?<![\w+.-])(?:[a-z][a-z+]{1,10}:\/\/|git@[\w.-]+:|(?:www\.|gist\.)?(?:github\.com|gitlab\.com|skills\.sh|clawhub\.ai|skillmd\.com|raw\.githubusercontent\.com)\/)[^\s"|]*/gi;
const OTHER_VERB =
  /(?:^|\s)(?:skills?|skillmds?|openskills|clawd?hub|\/plugin)(?:@\S+)? (remove|rm|uninstall|list|ls|find|search|update|upgrade|check|init|sync|publish|read)(?:\s|$)/;
const LEAD_IN = /^\s*(?:please )?(?:check|evaluate|review|audit|test|judge)(?: (?:this|the))?(?: skill)?:?\s/i;

export function addressesIn(text: string): string[] {
  return [...text.matchAll(ADDRESS)].map(([address]) =>
    withoutPunctuation(address.replace(/(?<=\.md|\.zip|\.git)\P{ASCII}.*$|;.*$|&&.*$/iu, "")),
  );
}

function targetsIn(text: string, commands: string[][]): string[] {
  const addresses = addressesIn(text);
  if (addresses.length > 0) return addresses;
  const [, cloned] = /\bgh repo clone (\S+)/.exec(text) ?? [];
  if (cloned) return [cloned];
  const [, verb] = OTHER_VERB.exec(text) ?? [];
  if (verb) {
    const message = `"${verb}" is not an install command. Paste the command that adds the skill, or its link.`;
    throw inputError("not-an-install-command", message);
  }
  // Prose is full of "and/or" and "Node.js", so a shorthand counts only alone or next to a --skill flag.
  const words = commands.flat().filter((word) => !/^[$%]$/.test(word));
  const flag = words.findIndex((word) => /^(?:--skill(?:=|$)|-s$)/.test(word));
  const target =
    words.length === 1 ? words[0] : words.slice(0, Math.max(flag, 0)).findLast((word) => /[/.]/.test(word));
  if (!target) throw noSourceError();
  return [withoutPunctuation(target)];
}

/** Links in prose, or in a command that is no known installer's: `git clone`, `curl`, anything with `--skill`. */
export function parseLooseLinks(text: string): SourceRequest[] {
  const commands = splitCommands(text.replace(LEAD_IN, ""));
  const requests = targetsIn(text, commands).map((target) =>
    requestFor("link", parseTarget(target, { at: "skill", inCommand: false })),
  );
  // Next to a link that is plainly a skill's, a link to some site is only context.
  const plain = requests.filter(({ source }) => source.host !== "well-known" || source.skills);

  const isClone = commands.some((words) => words.includes("git") && words.includes("clone"));
  const isDownload = commands.some((words) => words.includes("curl") || words.includes("wget"));
  const { flags } = readArguments(
    commands.flatMap((words) => [...words, "--end"]),
    {
      single: isClone ? ["--branch"] : [],
      greedy: ["--skill"],
      aliases: isClone ? { "-b": "--branch" } : isDownload ? {} : { "-s": "--skill" },
    },
  );
  const names = (flags.get("--skill") ?? []).filter((name) => !name.includes("/")).flatMap((name) => name.split(","));
  const ref = checkedRef(flags.get("--branch")?.[0]);
  return (plain.length > 0 ? plain : requests).map((request) =>
    withSkills({ ...request, source: { ...request.source, ref: request.source.ref ?? ref } }, names),
  );
}
