import { readArguments } from "../parse/arguments";
import { parseTarget } from "../parse/target";
import { commandDiffers } from "../source";
import { requestFor, required, type CommandSyntax } from "./command";

export const openskillsCommand: CommandSyntax = {
  opening: /^openskills install /,
  parse(words) {
    const target = required(readArguments(words, {}).positional[0]);
    const request = requestFor("openskills", parseTarget(target, { at: "skill", inCommand: true }));
    if (request.source.ref || request.source.skills) {
      request.notes.push(commandDiffers("As typed, the command fails: openskills takes no branch and no skill name."));
    }
    return request;
  },
};
