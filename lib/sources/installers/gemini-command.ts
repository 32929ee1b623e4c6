import { readArguments } from "../parse/arguments";
import { localPathError } from "../parse/input-errors";
import { checkedRef, folderOf } from "../parse/segments";
import { parseTarget } from "../parse/target";
import { commandDiffers } from "../source";
import { requestFor, required, type CommandSyntax } from "./command";

export const geminiCommand: CommandSyntax = {
  opening: /^gemini(?: -\S+)* skills? install /,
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

const GIT_ADDRESS = /^(?:(?:https?|ssh|sso):\/\/|git@|git(?:hub|lab):)/;

export const geminiExtensionCommand: CommandSyntax = {
  opening: /^gemini(?: -\S+)* extensions? (?:install|link) /,
  parse(words) {
    const { positional, flags } = readArguments(words, { single: ["--ref"] });
    const target = required(positional[0]);
    // Gemini CLI knows no owner/repo shorthand: whatever is not an address is a folder.
    if (!GIT_ADDRESS.test(target)) throw localPathError(target);
    const request = requestFor("gemini-extension", parseTarget(target, { at: "ref", inCommand: true }));
    if (flags.has("--pre-release")) {
      request.notes.push(
        commandDiffers("With --pre-release, Gemini CLI may install a newer release than was checked."),
      );
    }
    return {
      ...request,
      source: { ...request.source, ref: checkedRef(flags.get("--ref")?.[0]) ?? request.source.ref },
    };
  },
};
