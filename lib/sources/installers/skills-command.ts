import { readArguments } from "../parse/arguments";
import { missingSourceError } from "../parse/input-errors";
import { parseTarget } from "../parse/target";
import { quoted } from "../source";
import { requestFor, required, withSkills, type CommandSyntax } from "./command";
import { differencesInWords } from "./skills-differences";

const RENAMED = new Map([
  ["vercel-labs/vercel-skills", "agent-skills"],
  ["coinbase/agentWallet", "agentic-wallet-skills"],
]);

export const skillsCommand: CommandSyntax = {
  opening: /^(?:skills (?:add|a|install|i|use)|add-skill(?: (?:add|a|install|i))?) /,
  parse(words) {
    const { positional, flags } = readArguments(words, {
      single: ["--metadata"],
      greedy: ["--skill", "--agent", "--subagent"],
      aliases: { "-s": "--skill", "-a": "--agent" },
    });
    const swallowed = ["--skill", "--agent"].find((flag) => flags.get(flag)?.some((value) => value.includes("/")));
    if (positional.length === 0 && swallowed) {
      throw missingSourceError(`The source is missing: ${quoted(swallowed)} takes every word after it as a name`);
    }
    const target = required(positional[0]);
    const request = requestFor("skills", parseTarget(target, { at: "skill", inCommand: true }));
    const { source } = request;
    if (source.host === "github") source.repo = RENAMED.get(`${source.owner}/${source.repo}`) ?? source.repo;

    const names = flags.get("--skill") ?? [];
    request.fullDepth = flags.has("--full-depth");
    request.notes.push(...differencesInWords(target, words, names, request));
    const skills = flags.has("--all") ? ["*"] : names.flatMap((name) => name.split(","));
    return withSkills(request, skills);
  },
};
