import type { Evidence } from "@/lib/model/finding";
import { clip, evidenceAt } from "@/lib/skill/evidence";
import { fieldText } from "@/lib/skill/frontmatter";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { createSearch, type Search } from "../search";
import { COMMAND_START, commandsInFence, SHELL_LANGUAGES } from "./fence-commands";
import { isKnownProgram } from "./programs";

/** A piece of SKILL.md with its place. */
export interface OutlineText {
  text: string;
  line: number;
  /** It, or its heading, calls it optional or a fallback. */
  optional: boolean;
  /** It speaks of something without ordering it: an example, a list of when to use the skill, a passing remark. */
  isMention?: boolean;
}

export interface Command extends OutlineText {
  program: string;
  /** In a code fence, as against inline code. */
  fenced: boolean;
  /** Part of a numbered procedure, as against an example. */
  inStep: boolean;
}

/** SKILL.md sorted into the kinds of text that tell what a skill needs. */
export interface SkillOutline {
  bodyLine: number;
  description: OutlineText[];
  /** The name and description together, in lower case. */
  summary: OutlineText[];
  /** `allowed-tools` and `compatibility`. */
  declarations: OutlineText[];
  /** The line of `allowed-tools`, which grants tools without saying that they are needed. */
  permissionsLine?: number;
  compatibility: OutlineText[];
  metadata: OutlineText[];
  /** The prose under a heading such as "Prerequisites". */
  prerequisites: OutlineText[];
  prose: OutlineText[];
  /** The prose that is not called optional. */
  orders: OutlineText[];
  /** The `orders` that match a pattern for a `Search`. */
  ordersMatching: (pattern: RegExp) => OutlineText[];
  /** Numbered items, and prose under a heading such as "Step 2". */
  steps: OutlineText[];
  inlineCode: OutlineText[];
  commands: Command[];
  /** Fences in a programming or data language. */
  code: (OutlineText & { language: string })[];
  /** The file names of all that ships with the skill. */
  ownFiles: Set<string>;
  /** Its top folders, each with a closing slash. */
  ownFolders: string[];
  /** Paths of the runnable files that ship with the skill. */
  scripts: string[];
  /** Those of them that call a web client. */
  onlineScripts: string[];
  /** Whether the text on a line of SKILL.md, or its heading, calls it optional. */
  isOptionalAt(line: number): boolean;
  cite(passage: OutlineText): Evidence;
}

/** What a skill needs shows long before this; the cap keeps a 2 MB file as quick as a usual one. */
const MAX_BLOCKS = 3_000;
const MAX_PASSAGE_CHARACTERS = 4_000;

const SCRIPT_PATH = /\.(?:py|sh|bash|zsh|js|mjs|cjs|ts|rb|pl|ps1|r|go|php|swift)$/i;
const NOT_RUN_BY_THE_SKILL = /(?:^|\/)(?:tests?|evals?|examples?|assets|templates?|references?|node_modules)\//i;
const OPTIONAL =
  /\b(?:optional(?:ly)?|if (?:\w+ )?(?:available|installed|connected|present)|fallback|alternative(?:ly)?|when available)\b|可选/i;
const OPENS_AN_EXAMPLE = /^(?:for )?examples?\b/i;
const WEB_CLIENT = /\b(?:requests|httpx|axios)\.(?:get|post|request)\(|\burlopen\(|\bawait fetch\(|\bcurl -/;
/** Connecting a server to the agent is done once, by the user. */
const CLIENT_SETUP = /^(?:claude|codex|gemini) (?:mcp|plugin|--enable)\b/;
const TOLD_TO_RUN = /(?:\b(?:run|execute|invoke|call)|运行|执行) ?$/i;
const LEADS_TO_A_COMMAND = /(?:^|[.:：|→–—]|\b(?:run|execute|call|use|using|with|via|then)|运行|执行) ?$/i;
const WHEN_TO_USE_HEADING = /^when (?:not )?to use\b|\buse this skill (?:when|for)\b/i;
const STAND_IN_PROGRAM = /^(?:my|your)-?(?:cli|tool|app|command) /;
const STEP_HEADING = /^(?:step|phase|\d+[.)])|\b(?:workflow|process|procedure|instructions|steps)\b|步骤|流程/i;
const PREREQUISITES_HEADING =
  /^(?:[\W\d]*|system |external |runtime )(?:prerequisites?|requirements|dependencies|required (?:tools|software))\W*$|依赖|前置/i;

/** `withHosts` are the files in which the scan found a request to an outside host. */
export function outlineOfSkill(skill: ParsedSkill, withHosts: string[] = []): SkillOutline {
  const { frontmatter, main } = skill;
  const fields = (...keys: string[]): OutlineText[] =>
    keys.flatMap((key) => {
      const line = frontmatter.fields.get(key)?.line;
      return line ? [{ text: clip(fieldText(frontmatter, key), MAX_PASSAGE_CHARACTERS), line, optional: false }] : [];
    });
  const scripts = [...skill.files, ...skill.absent]
    .map((file) => file.path)
    .filter(
      (path) => (SCRIPT_PATH.test(path) || /^(?:scripts|bin)\/[^.]+$/.test(path)) && !NOT_RUN_BY_THE_SKILL.test(path),
    );
  const binsLine = main.lines.slice(0, main.bodyLine - 1).findIndex((line) => /\bbins\b/.test(line)) + 1;
  const optionalBlocks: { line: number; endLine: number }[] = [];
  let search: Search | undefined;
  const outline: SkillOutline = {
    bodyLine: main.bodyLine,
    description: fields("description"),
    declarations: fields("allowed-tools", "compatibility"),
    permissionsLine: frontmatter.fields.get("allowed-tools")?.line,
    compatibility: fields("compatibility").map((field) => ({ ...field, optional: OPTIONAL.test(field.text) })),
    // Its first line says only "metadata:", so it is cited where it lists its programs.
    metadata: fields("metadata").map((field) => ({ ...field, line: Math.max(field.line, binsLine) })),
    prerequisites: [],
    summary: fields("description").map(({ text, line }) => ({
      text: `${clip(skill.name, 64).replaceAll("-", " ")}. ${text}`.toLowerCase(),
      line,
      optional: false,
    })),
    ownFiles: new Set([...skill.files, ...skill.absent].map(({ path }) => path.slice(path.lastIndexOf("/") + 1))),
    ownFolders: [...new Set(skill.files.flatMap(({ path }) => /^[^/]+\//.exec(path) ?? []))],
    prose: [],
    orders: [],
    ordersMatching: (pattern) =>
      (search ??= createSearch(outline.orders.map(({ text }) => text)))(pattern).map(
        (index) => outline.orders[index] as OutlineText,
      ),
    steps: [],
    inlineCode: [],
    commands: [],
    code: [],
    scripts,
    onlineScripts: skill.files
      .filter(
        ({ path, text }) =>
          text !== null && scripts.includes(path) && (withHosts.includes(path) || WEB_CLIENT.test(text)),
      )
      .map(({ path }) => path),
    isOptionalAt: (line) =>
      OPTIONAL.test(main.lines[line - 1] ?? "") ||
      optionalBlocks.some((block) => block.line <= line && line <= block.endLine),
    cite: (passage) => evidenceAt(main, passage.line),
  };

  const sections = main.sections.slice(0, MAX_BLOCKS + 1).map(({ heading }) => {
    const text = clip(heading, 200);
    return {
      isOptional: OPTIONAL.test(text),
      isAboutUse: WHEN_TO_USE_HEADING.test(text),
      isStep: STEP_HEADING.test(text),
      isPrerequisites: PREREQUISITES_HEADING.test(text),
    };
  });
  for (const [index, block] of main.blocks.slice(0, MAX_BLOCKS).entries()) {
    const {
      isOptional = false,
      isStep = false,
      isPrerequisites = false,
      isAboutUse = false,
    } = sections[block.section] ?? {};
    const text = clip(block.text, MAX_PASSAGE_CHARACTERS);
    const optional = isOptional || (block.kind !== "code" && OPTIONAL.test(text));
    if (optional) optionalBlocks.push(block);
    const inStep = block.ordered === true || isStep;
    const passage: OutlineText = { text, line: block.line, optional, isMention: isAboutUse };
    if (block.kind === "code") {
      const language = block.language ?? "";
      const isMention = isAboutUse || OPENS_AN_EXAMPLE.test(main.blocks[index - 1]?.text ?? "");
      if (language === "" || SHELL_LANGUAGES.has(language))
        outline.commands.push(
          ...commandsInFence(block).map((command) => ({ ...command, optional, inStep, isMention, fenced: true })),
        );
      else outline.code.push({ ...passage, line: block.textLine ?? block.line, language });
      continue;
    }
    outline.prose.push(passage);
    if (!optional) outline.orders.push(passage);
    if (isPrerequisites) outline.prerequisites.push(passage);
    if (inStep) outline.steps.push(passage);
    for (const code of block.inlineCode.slice(0, 50)) {
      const [before = ""] = text.split(`\`${code}`, 1);
      const isMention = isAboutUse || !LEADS_TO_A_COMMAND.test(before.slice(-40));
      const span = { text: clip(code, 400), line: block.line, optional, isMention };
      const program = STAND_IN_PROGRAM.test(code) ? undefined : COMMAND_START.exec(span.text)?.[1];
      const runsScript =
        program !== undefined && SCRIPT_PATH.test(program) && (code.includes(" -") || TOLD_TO_RUN.test(before));
      if (runsScript) outline.commands.push({ ...span, program, inStep, fenced: false });
      else if (program && code.includes(" ") && (isKnownProgram(program) || /^[a-z][\w-]+ .* --[a-z]/.test(span.text)))
        outline.commands.push({ ...span, program, inStep, fenced: false });
      else outline.inlineCode.push(span);
    }
  }
  for (const command of outline.commands) command.optional ||= CLIENT_SETUP.test(command.text);
  return outline;
}
