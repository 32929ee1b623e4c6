import { pathsOf } from "@/lib/references/reference";
import { commandLineOf, type CommandLine } from "@/lib/skill/scripts/command-line";
import { nearestName } from "../nearest-name";
import { code, severityIn } from "../reference-faults";
import type { IntegrityFacts, IntegrityFault, IntegrityRule } from "../rule";
import type { ScriptStart } from "../started-scripts";

const OPTION = /^\[?(--?[A-Za-z][\w-]*)(?:=(.*?))?\]?$/;
/** A word that is meant as it stands, and not for the agent to replace. */
const LITERAL = /^[a-z][a-z\d_-]*$/;
/** The script hands its arguments to another program, or names its options in a way that no search finds. */
const PASSES_ON = /"\$\{?@|\$\*|\.\.\.(?:process\.argv|args|rest)|argv\[1:\]|\b(?:typer|fire|minimist|yargs)\b/;

const STRIPS_DASHES =
  /\butil\b.*parseArgs|parseArgs.*\butil\b|(?<!argv)\.(?:slice|substring)\(2\)|\[2:\]|\^--|#--|lstrip\(|--\$?\{|["']--["'] ?\+|getopt|BooleanOptional/;

type Complaint = Pick<IntegrityFault, "message" | "fix">;

function suggestion(word: string, known: string[]): string | undefined {
  const nearest = nearestName(word, known);
  return nearest && `Did you mean ${code(nearest)}? If not, make the command and the script agree.`;
}

function argumentsOf({ invocation: { args } }: ScriptStart): string[] {
  return args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
}

function complaintsOf(start: ScriptStart, { options, subcommands }: CommandLine): Complaint[] {
  const script = code(start.script.path);
  const args = argumentsOf(start);
  const names = [...options.keys()];
  const refusal = (value: string, what: string, choices: string[]): Complaint => ({
    message: `${script} does not accept ${code(value)} ${what}. It takes ${choices.slice(0, 12).map(code).join(", ")}.`,
    fix: suggestion(value, choices),
  });
  const [first = ""] = args;
  if (subcommands && LITERAL.test(first) && !subcommands.includes(first))
    return [refusal(first, "as its command", subcommands)];

  return args.flatMap((word, index) => {
    const [, name, value = args[index + 1] ?? ""] = OPTION.exec(word) ?? [];
    if (name === undefined) return [];
    // argparse takes any unambiguous start of a long option, and short options run together.
    const isKnown = names.some(
      (known) => known.startsWith(name) || (!name.startsWith("--") && known === name.slice(0, 2)),
    );
    if (!isKnown)
      return [
        {
          message: `${script} has no option ${code(name)}, so this command stops with a usage error.`,
          fix: suggestion(name, names),
        },
      ];
    const choices = options.get(name);
    return choices && LITERAL.test(value) && !choices.includes(value)
      ? [refusal(value, `for ${code(name)}`, choices)]
      : [];
  });
}

/** For a script that reads its options by hand, all that can be said is that it never names one. */
function unmentionedOptions(start: ScriptStart, source: string): Complaint[] {
  if (PASSES_ON.test(source) || !/["'\s|]--[a-z][\w-]+["')|=]/.test(source)) return [];
  // One that strips the dashes may use an option's name in any form.
  const letters = STRIPS_DASHES.test(source) ? source.toLowerCase().replace(/[-_]/g, "") : "";
  const isMentioned = (name: string): boolean =>
    source.includes(name) ||
    source.includes(`"${name.slice(2)}"`) ||
    source.includes(`'${name.slice(2)}'`) ||
    letters.includes(name.toLowerCase().replace(/^--no-|[-_]/g, ""));
  return argumentsOf(start)
    .flatMap((word) => OPTION.exec(word)?.[1] ?? [])
    .filter((name) => name.startsWith("--") && name !== "--help" && !isMentioned(name))
    .map((name) => ({
      message: `${code(start.script.path)} never mentions the option ${code(name)}, so it refuses or ignores it.`,
    }));
}

/** The text of the skill's other scripts that this one imports or starts, which may add options of their own. */
function helpersOf({ graph, scripts }: IntegrityFacts, script: string): string {
  const used = new Set([script]);
  const promises = graph.references.filter(({ form }) => form !== "sample");
  for (const path of used)
    for (const next of promises.filter(({ file }) => file === path).flatMap(pathsOf)) used.add(next);
  return scripts.flatMap(({ file }) => (file.path !== script && used.has(file.path) ? file.text : [])).join("\n");
}

export const unknownOption: IntegrityRule = {
  id: "unknown-option",
  title: "A script lacks a documented option",
  category: "Scripts",
  severity: "error",
  why: "The text shows a flag, choice or command that the script's own parser does not have. Parsers built with argparse or Click are read exactly; any other script gives at most a warning.",
  fix: "Make the command and the script agree.",
  examples: {
    flags: [
      {
        "SKILL.md": "Run `python3 count.py --skip-empty`.",
        "count.py": 'parser.add_argument("--format")\nparser.parse_args()',
      },
      {
        "SKILL.md": "Run `python3 count.py --format xml`.",
        "count.py": 'parser.add_argument("--format", choices=["text", "json"])\nparser.parse_args()',
      },
      { "SKILL.md": "Run `python3 till.py refund`.", "till.py": 'commands.add_parser("sell")\nparser.parse_args()' },
      { "SKILL.md": "Run `node count.js --verbose`.", "count.js": 'const asJson = process.argv.includes("--json");' },
    ],
    allows: [
      {
        "SKILL.md": "Run `python3 count.py --format=json`.",
        "count.py": 'parser.add_argument("--format", choices=["text", "json"])\nparser.parse_args()',
      },
      {
        "SKILL.md": "Run `python3 count.py --skip-empty`.",
        "count.py": 'parser.add_argument("--format")\nparser.parse_known_args()',
      },
    ],
  },
  async find(facts) {
    const starts = facts.starts.filter(({ invocation }) => invocation.args.length > 0);
    const faults: IntegrityFault[] = [];
    for (const { file: script, language } of facts.scripts) {
      const own = starts.filter((start) => start.script === script);
      if (own.length === 0) continue;
      const helpers = helpersOf(facts, script.path);
      const commandLine = language === "python" ? await facts.trees.read(language, script.text, commandLineOf) : null;
      if (!commandLine && /parse_known_args|REMAINDER/.test(script.text)) continue;
      for (const start of own) {
        const { file, line } = start.reference;
        const complaints = commandLine
          ? complaintsOf(start, commandLine)
          : unmentionedOptions(start, script.text + helpers);
        const severity = severityIn(facts, file, commandLine !== null);
        faults.push(
          ...complaints.map((complaint) => ({ ...complaint, file, line, severity, subject: complaint.message })),
        );
      }
    }
    return faults;
  },
};
