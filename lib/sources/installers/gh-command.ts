import { readArguments } from "../parse/arguments";
import { checkedRef, folderOf, splitAt } from "../parse/segments";
import { parseTarget } from "../parse/target";
import { requestFor, required, withSkills, type CommandSyntax } from "./command";

export const ghCommand: CommandSyntax = {
  opening: /^gh skills? (?:install|add|preview) /,
  parse(words) {
    const { positional, flags } = readArguments(words, { single: ["--agent", "--scope", "--dir", "--pin"] });
    const request = requestFor("gh", parseTarget(required(positional[0]), { at: "ref", inCommand: true }));
    const [skill, version] = splitAt(positional[1] ?? "", "@");
    const isPath = /^(?:skills|plugins)\/|(?:^|\/)SKILL\.md$/.test(skill);
    const source = {
      ...request.source,
      ref: checkedRef(version ?? flags.get("--pin")?.[0]) ?? request.source.ref,
      path: isPath ? folderOf(required(skill)) : request.source.path,
    };
    const names = flags.has("--all") ? ["*"] : isPath ? [] : [skill];
    return withSkills({ ...request, source, allowHiddenFolders: flags.has("--allow-hidden-dirs") }, names);
  },
};
