import { readArguments } from "../parse/arguments";
import { localPathError } from "../parse/input-errors";
import { checkedRef, folderOf, splitAt } from "../parse/segments";
import { parseTarget } from "../parse/target";
import { requestFor, required, withSkills, type CommandSyntax } from "./command";

/** One slash alone gives a namespace and a name. */
function isSkillPath(word: string): boolean {
  const segments = word.replace(/\/$/, "").split("/");
  return segments.length > 2 || segments.at(-1) === "SKILL.md" || /^(?:skills|plugins)\/./.test(word);
}

export const ghCommand: CommandSyntax = {
  opening: /^gh skills? (?:install|add|preview) /,
  parse(words) {
    const { positional, flags } = readArguments(words, { single: ["--agent", "--scope", "--dir", "--pin"] });
    const target = required(positional[0]);
    if (flags.has("--from-local")) throw localPathError(target);
    const request = requestFor("gh", parseTarget(target, { at: "ref", inCommand: true }));
    const [skill, version] = splitAt(positional[1] ?? "", "@");
    const isPath = isSkillPath(skill);
    const source = {
      ...request.source,
      ref: checkedRef(version ?? flags.get("--pin")?.[0]) ?? request.source.ref,
      path: isPath ? folderOf(required(skill)) : request.source.path,
    };
    const names = flags.has("--all") ? ["*"] : isPath ? [] : [skill];
    const switches = { allowHiddenFolders: flags.has("--allow-hidden-dirs"), followsUpstream: flags.has("--upstream") };
    return withSkills({ ...request, ...switches, source }, names);
  },
};
