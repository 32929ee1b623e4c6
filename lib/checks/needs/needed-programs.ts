import { isNamedIn } from "./authors-word";
import { SHELL_LANGUAGES } from "./fence-commands";
import { isCoreScript, type NeedMention, type NeedContext } from "./mention";
import type { OutlineText } from "./outline";
import { APPLICATIONS, isKnownProgram, SHELL_BASICS } from "./programs";

const INTERPRETERS: [program: string, path: RegExp][] = [
  ["python", /\.py$/],
  ["node", /\.[cm]?js$/],
  ["ruby", /\.rb$/],
  ["pwsh", /\.ps1$/],
];
const RUNTIMES = { python: "python", node: "node", ruby: "ruby", rust: "cargo", system: null };
const SAYS_REQUIRED =
  /\b(?:requires?|needs?|depends on|must (?:be installed|have)|(?:is|are) (?:required|installed))\b/i;
const DENIES = /\b(?:no|not|never|without|instead of)\b|n't\b/i;
const MAX_PREREQUISITES = 30;
const LATER_COMMAND = /(?:\||&&) +([a-z][\w-]+)/g;

const plainName = (command: string): string => command.replace(/^(python|pip)3(?:\.\d+)?$/, "$1");
const isNameable = (program: string): boolean => /^[a-zA-Z][\w-]{1,30}$/.test(program) && !SHELL_BASICS.has(program);

function inCommands({ outline, needs }: NeedContext): NeedMention[] {
  const hasFences = outline.commands.some(({ fenced }) => fenced);
  const laterWords = new Set(outline.commands.flatMap(({ text, fenced }) => (fenced ? text.split(" ").slice(1) : [])));
  return outline.commands.flatMap((command) => {
    const first = plainName(command.program);
    // An unknown word counts only when it is given a flag, and is neither a bundled file nor a fence's subcommand.
    const isSubcommand = !command.fenced && laterWords.has(first);
    const isProgram =
      isKnownProgram(first) || (/ --?\w/.test(command.text) && !outline.ownFiles.has(first) && !isSubcommand);
    const later = [...command.text.matchAll(LATER_COMMAND)].map(([, program = ""]) => plainName(program));
    const isAside = command.isMention || (hasFences && !command.fenced && !command.inStep);
    const required = needs.includes("shell") && !command.optional && !isAside;
    return [...(isProgram ? [first] : []), ...later.filter(isKnownProgram)]
      .filter(isNameable)
      .map((name) => ({ kind: "program", name, required, evidence: outline.cite(command) }));
  });
}

function inPowerShellFences({ skill, needs, cite }: NeedContext): NeedMention[] {
  const fences = skill.main.blocks.filter(({ language = "" }) => SHELL_LANGUAGES.has(language));
  const [first, ...others] = fences.filter(({ language = "" }) => /^(?:powershell|pwsh|ps1)$/.test(language));
  // Beside as many fences for another shell, they are the variant for Windows.
  if (!first || (others.length + 1) * 2 <= fences.length) return [];
  return [
    { kind: "program", name: "pwsh", required: needs.includes("shell"), evidence: cite(skill.main.path, first.line) },
  ];
}

function inScripts(context: NeedContext): NeedMention[] {
  const { outline, capabilities, reached, cite } = context;
  const interpreters = outline.scripts
    .filter((file) => reached.has(file))
    .flatMap((file) =>
      INTERPRETERS.filter(([, pattern]) => pattern.test(file)).map(([name]) => ({ name, file, line: 1 })),
    );
  // Scripts often try several programs in turn, so one that they start is required only if the prose says so.
  const started = capabilities
    .filter(({ kind, value }) => kind === "program" && isKnownProgram(value) && isNameable(value))
    .flatMap(({ value, locations }) => locations.map((at) => ({ name: plainName(value), ...at })))
    .filter(({ file }) => outline.scripts.includes(file) && reached.has(file));
  return [
    ...interpreters.map((each) => ({ ...each, required: isCoreScript(context, each.file) })),
    ...started.map((each) => ({ ...each, required: false })),
  ].map(({ name, file, line, required }) => ({ kind: "program", name, required, evidence: cite(file, line) }));
}

function applicationsIn(text: string): string[] {
  return APPLICATIONS.filter(({ pattern }) => pattern.test(text)).map(({ name }) => name);
}

function inProse({ outline }: NeedContext): NeedMention[] {
  const mention = (source: OutlineText, names: string[]): NeedMention[] =>
    names.map((name) => ({ kind: "program", name, required: !source.optional, evidence: outline.cite(source) }));
  const clausesOf = ({ text }: OutlineText): string[] => text.split(/[.;] /).filter((clause) => !DENIES.test(clause));
  const listed = [...outline.compatibility, ...outline.prerequisites].flatMap((source) =>
    mention(source, applicationsIn(clausesOf(source).join(". "))),
  );
  // What is required follows the verb closely ("needs Chrome") or leads to it ("Chrome must be installed").
  const stated = [...outline.description, ...outline.prose]
    .filter(({ text }) => SAYS_REQUIRED.test(text))
    .flatMap((source) =>
      clausesOf(source).flatMap((clause) => {
        const verb = SAYS_REQUIRED.exec(clause);
        if (!verb) return [];
        const [before, after] = [clause.slice(0, verb.index), clause.slice(verb.index + verb[0].length)];
        const isPassive = /installed|required/i.test(verb[0]);
        const isOfTheSkill = /^\W*(?:(?:this|the) (?:skill|script|tool)s?|it|you(?:'ll| will)?)?\W*$/i.test(before);
        if (!isPassive && !isOfTheSkill) return [];
        return mention(source, applicationsIn(isPassive ? before.slice(-30) : after.slice(0, 80)));
      }),
    );
  const declared = outline.metadata.flatMap((source) => {
    const bins = /\bbins"?:\s*(\[[^\]]{0,400}\]|(?:- [\w.-]+\s*){1,20})/.exec(source.text)?.[1] ?? "";
    return mention(source, (bins.match(/\w[\w.-]*/g) ?? []).map(plainName));
  });
  return [...declared, ...listed, ...stated];
}

/** A word in the author's list of prerequisites is a program if the skill also starts it. */
function listedAndStarted({ outline, capabilities }: NeedContext): NeedMention[] {
  const started = [
    ...outline.commands.map(({ program }) => program),
    ...capabilities.filter(({ kind }) => kind === "program").map(({ value }) => value),
  ];
  const programs = [...new Set(started.map(plainName))].filter(
    (name) => isNameable(name) && !isKnownProgram(name) && !outline.ownFiles.has(name),
  );
  return outline.prerequisites
    .filter(({ text }) => !DENIES.test(text))
    .slice(0, MAX_PREREQUISITES)
    .flatMap((source) =>
      programs
        .filter((name) => isNamedIn(source.text, name))
        .map((name) => ({ kind: "program", name, required: !source.optional, evidence: outline.cite(source) })),
    );
}

/** Programs that the skill runs or names as requirements, and the runtimes of its required packages. */
export function neededPrograms(context: NeedContext, packages: NeedMention[]): NeedMention[] {
  const runtimes = packages.flatMap(({ ecosystem, required, evidence }): NeedMention[] => {
    const name = ecosystem && RUNTIMES[ecosystem];
    return name && required ? [{ kind: "program", name, required, evidence }] : [];
  });
  const stated = [...inProse(context), ...listedAndStarted(context)];
  const used = [...inCommands(context), ...inPowerShellFences(context), ...inScripts(context), ...runtimes].map(
    (mention) => {
      const name = APPLICATIONS.find(({ commands }) => commands?.includes(mention.name))?.name ?? mention.name;
      return { ...mention, name };
    },
  );
  return [...stated, ...used];
}
