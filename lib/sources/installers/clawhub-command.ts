import { readArguments } from "../parse/arguments";
import { invalidSourceError } from "../parse/input-errors";
import { registryPackage } from "../parse/registry-links";
import { splitAt } from "../parse/segments";
import { parseTarget } from "../parse/target";
import { requestFor, required, type CommandSyntax } from "./command";

export const clawhubCommand: CommandSyntax = {
  opening: /^(?:clawd?hub(?: --(?:workdir|dir) \S+| --(?:no-input|(?:workdir|dir)=\S+))?|openclaw skills) install /,
  parse(words) {
    const { positional, flags } = readArguments(words, {
      single: ["--version", "--workdir", "--dir", "--registry", "--site", "--agent", "--as"],
    });
    const target = required(positional[0]);
    if (/^git:(?!\/\/)/.test(target)) {
      return requestFor("openclaw", parseTarget(target.slice("git:".length), { at: "ref", inCommand: true }));
    }
    if (/:|^[./~]/.test(target)) return requestFor("clawhub", parseTarget(target, { at: "skill", inCommand: false }));

    const [name, version = flags.get("--version")?.[0]] = splitAt(target.replace(/^@/, ""), "@");
    const segments = name.split("/");
    if (segments.length > 2) throw invalidSourceError(target, "a ClawHub name such as @owner/slug");
    return requestFor(
      "clawhub",
      registryPackage("clawhub", { owner: segments.at(-2), slug: segments.at(-1), version }),
    );
  },
};
