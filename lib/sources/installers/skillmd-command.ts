import { readArguments } from "../parse/arguments";
import { registryPackage } from "../parse/registry-links";
import { checkedRef } from "../parse/segments";
import { parseTarget } from "../parse/target";
import { commandDiffers } from "../source";
import { requestFor, required, withSkills, type CommandSyntax } from "./command";

export const skillmdCommand: CommandSyntax = {
  opening: /^skillmds? (?:add|install|i) /,
  parse(words) {
    const { positional, flags } = readArguments(words, {
      single: ["--ref", "--skill", "--agent"],
      aliases: { "-s": "--skill", "-a": "--agent" },
    });
    const target = required(positional[0]);
    const ref = checkedRef(flags.get("--ref")?.[0]);
    const [, owner, slug] = /^(?:plugin:|pack:)?([\w-]+)\/([\w.-]+)$/.exec(target) ?? [];
    if (slug && !ref) return requestFor("skillmd", registryPackage("skillmd", { owner, slug }));

    const request = requestFor("skillmd", parseTarget(target, { at: "skill", inCommand: true }));
    const { host } = request.source;
    if (host === "gitlab" || /^(?:git@|ssh:)/.test(target)) {
      request.notes.push(commandDiffers("As typed, the command fails: skillmd refuses GitLab and ssh addresses."));
    } else if (host === "github" || host === "gist") {
      request.notes.push(
        commandDiffers("From GitHub, skillmd writes only SKILL.md. This report covers the whole folder."),
      );
    }
    const source = { ...request.source, ref: ref ?? request.source.ref };
    return withSkills({ ...request, source }, flags.get("--skill") ?? []);
  },
};
