import { classifyPattern, judgeFreedom } from "@/lib/checks/content/design-pattern";
import { lineNaming } from "@/lib/checks/content/cite";
import { isLoneFile, type CompanionFile } from "@/lib/checks/content/companions";
import { validatePointer } from "@/lib/checks/content/pointer-validator";
import { sumOf } from "@/lib/checks/content/scale";
import type { Subject } from "@/lib/checks/content/subject";
import { estimateTokens, estimateTokensFromSize, sampleTokens } from "@/lib/checks/tokens";
import type { Evidence } from "@/lib/model/finding";
import type { Options } from "@/lib/model/options";
import type { Companion, Content } from "@/lib/model/quality";
import { evidenceAt } from "@/lib/skill/evidence";
import { isMarkdownPath } from "@/lib/skill/parsed-skill";
import { findFailurePatterns, type Diagnosis } from "./failure-patterns";
import type { Weights } from "./weights";

export type ContentOptions = Pick<Options, "pointers" | "citationFolder">;

/** These bound the size of a report. Later sections still count in the ratio. */
const MOST_MARKS = 1_000;
const MOST_MISSING_FILES = 200;

function stateOf({ isSkeleton, reachable, named, hasLoadCondition }: CompanionFile): Companion["state"] {
  if (isSkeleton) return "skeleton";
  if (!reachable) return "orphaned";
  return named && hasLoadCondition ? "indexed" : "mentioned";
}

function companionsOf(
  { companions, skill }: Subject,
  texts: Map<string, string | null>,
  options: ContentOptions,
): Companion[] {
  const present = companions.files.map((file): Companion => {
    const text = options.pointers && isMarkdownPath(file.path) ? texts.get(file.path) : null;
    return {
      path: file.path,
      state: stateOf(file),
      ...(file.mention && { mention: evidenceAt(skill.main, lineNaming(file.path, file.mention, skill.main.lines)) }),
      ...(typeof text === "string" && { pointer: validatePointer(text, options.citationFolder) }),
    };
  });
  const missing = companions.missing.slice(0, MOST_MISSING_FILES).map(({ path, mention }): Companion => ({
    path,
    state: "missing",
    mention: evidenceAt(skill.main, lineNaming(path, mention, skill.main.lines)),
  }));
  return [...present, ...missing];
}

/** Scripts and assets are run or copied, not read, so only reference files cost tokens on demand. */
function tokensOf({ skill, companions }: Subject, texts: Map<string, string | null>): Content["tokens"] {
  const references = companions.files.filter(({ role }) => role === "reference");
  return {
    always: estimateTokens(`${skill.name}: ${skill.description}`),
    onLoad: estimateTokens(skill.main.lines.slice(skill.main.bodyLine - 1).join("\n")),
    onDemand: sumOf(references, ({ path, characters }) => {
      const text = texts.get(path);
      return text ? sampleTokens(text) : estimateTokensFromSize(characters);
    }),
  };
}

function caveatsOf(
  { language, lines, statements, isPartial, skill, companions }: Subject,
  { fittedOn }: Weights,
): string[] {
  const words = sumOf(statements, (statement) => statement.words.length);
  return [
    language.depth === "phrases" &&
      `This skill is in ${language.name}, and the scorer was fitted almost wholly on English ones. It reads ${language.name} phrases for warnings, reasons and triggers and takes nothing off for the language, but the error may be larger than stated.`,
    language.depth === "form" &&
      "The scorer does not know this skill's language, so it went by layout and detail alone and took nothing off for phrases that it could not read. The error may be larger than stated.",
    lines > fittedOn.mostLines &&
      `At ${lines} lines, SKILL.md is longer than any that the scorer was fitted on (${fittedOn.mostLines} at most).`,
    isLoneFile(skill) &&
      companions.missing.length > 0 &&
      "SKILL.md came alone, so the files that it names count as missing. Check the whole folder to have them scored.",
    isPartial && `Only the text up to line ${statements.at(-1)?.block.endLine ?? 1} was weighed for content.`,
    words < fittedOn.fewestWords && "SKILL.md has less prose than nearly all that the scorer was fitted on.",
  ].filter((caveat) => caveat !== false);
}

export function describeContent(diagnosis: Diagnosis, weights: Weights, options: ContentOptions): Content {
  const { subject, sections, ratio } = diagnosis;
  const { skill, description, companions } = subject;
  const at = (line: number | false | undefined): Evidence | null => (line ? evidenceAt(skill.main, line) : null);
  const texts = new Map(skill.files.map(({ path, text }) => [path, text]));
  return {
    sections: sections.slice(0, MOST_MARKS).map(({ file, heading, line, endLine, type, reason }) => ({
      file,
      heading,
      line,
      endLine,
      type,
      reason,
    })),
    ratio,
    pattern: classifyPattern(subject),
    freedom: judgeFreedom(subject),
    features: {
      triggers: at(description.hasTrigger && description.triggerLine),
      exclusions: at(description.exclusions.length > 0 && description.exclusionLine),
      scopeBoundary: at(subject.scopeBoundary?.line),
      fileIndex: at(companions.index?.line),
      loadConditions: at(companions.loadCondition?.line),
    },
    companions: companionsOf(subject, texts, options),
    failurePatterns: findFailurePatterns(diagnosis),
    tokens: tokensOf(subject, texts),
    caveats: caveatsOf(subject, weights),
  };
}
