import { readArguments } from "../parse/arguments";
import { missingSourceError } from "../parse/input-errors";
import { parseTarget } from "../parse/target";
import { commandDiffers, quoted, type Note, type Source } from "../source";
import { requestFor, required, withSkills, type CommandSyntax } from "./command";

const RENAMED = new Map([
  ["vercel-labs/vercel-skills", "agent-skills"],
  ["coinbase/agentWallet", "agentic-wallet-skills"],
]);

/** Targets that we read as their author meant them, and the installer does not. */
const MISREAD_TARGETS: [RegExp, string][] = [
  [/github\.com\/[^/]+\/[^/]+\/blob\//, "ignores the branch and folder of a blob link and searches the default branch"],
  [/\/-\/blob\//, "does not understand GitLab blob links"],
  [/(?:raw\.githubusercontent\.com|\/raw)\/.*\.md$/i, "installs only that one file from a raw link, not its folder"],
  [/\/tree\/[^/]+\/$/, "loses the branch when a tree link ends in a slash"],
  [/\/tree\/[^?]*\?/, "takes a link's query string for part of the folder's name"],
  [/\/tree\/[^%]*%/, "does not decode the percent signs in a folder's name"],
  [/^https?:\/\/git(?:hub|lab)\.com\/[^#]*#[^@]*@/, "drops an @name that follows a full link"],
  [/^[\w-]+\/[\w.-]+\.git$/, "does not take .git after an owner/repo shorthand"],
  [/^(?!github\.com|gitlab\.com)[\w-]+\.[\w.-]+(?:\/|$)/, "needs https:// in front of a domain"],
  [
    /\/\.well-known\/[^/]+\/./,
    "stops on a direct .well-known link when the site has an index; it wants the site's address",
  ],
];

function differences(target: string, words: string[], names: string[], source: Source): Note[] {
  const causes = MISREAD_TARGETS.filter(([pattern]) => pattern.test(target)).map(([, cause]) => cause);
  if (words.some((word) => /^(?:--skill|-s)=/.test(word))) {
    causes.push("ignores --skill=name, and with -y then installs every skill; write --skill name");
  }
  if (names.some((name) => name.includes(","))) causes.push("does not split names at commas; use spaces");
  if (/^[\da-f]{7,39}$/.test(source.ref ?? "")) causes.push("needs all 40 digits of a commit");
  return causes.map((cause) =>
    commandDiffers(`As typed, the command acts differently: the skills installer ${cause}.`),
  );
}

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
    const notes = [...request.notes, ...differences(target, words, names, source)];
    const skills = flags.has("--all") ? ["*"] : names.flatMap((name) => name.split(","));
    return withSkills({ ...request, notes, fullDepth: flags.has("--full-depth") }, skills);
  },
};
