import { readArguments } from "../parse/arguments";
import { folderOf } from "../parse/segments";
import { parseTarget } from "../parse/target";
import { commandDiffers } from "../source";
import { requestFor, required, type CommandSyntax } from "./command";

export const geminiCommand: CommandSyntax = {
  opening: /^gemini skills? install /,
  parse(words) {
    const { positional, flags } = readArguments(words, { single: ["--path", "--scope"] });
    const target = required(positional[0]);
    const request = requestFor("gemini", parseTarget(target, { at: "skill", inCommand: true }));
    if (!/^(?:https?:\/\/|git@)/.test(target) || request.source.ref) {
      const message = "As typed, the command fails: Gemini CLI takes a repository's full address and no branch.";
      request.notes.push(commandDiffers(message));
    }
    const path = flags.get("--path")?.[0];
    return path ? { ...request, source: { ...request.source, path: folderOf(required(path)) } } : request;
  },
};
