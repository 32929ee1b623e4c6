import { clip } from "@/lib/skill/evidence";
import { fieldText, MAX_FRONTMATTER_CHARACTERS, type FrontmatterProblem } from "@/lib/skill/frontmatter";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import type { Fault } from "./gate-finding";
import { diagnoseMissing } from "./missing-frontmatter";

/** How far down to look for a line that was meant to close the frontmatter. */
const NEAR_MISS_LINES = 40;

function describeObstacle(firstLine: string): string {
  const text = firstLine.trim();
  if (text === "") return "A blank line";
  if (text.startsWith("<!--")) return "An HTML comment";
  if (/^(?:```|~~~)/.test(text)) return "A code fence";
  return text.startsWith("#") ? "A heading" : "Text";
}

/** A heading, with a gap above it and loose text below it. A YAML comment is followed by a field. */
function reachesBody(lines: string[]): boolean {
  const heading = lines.findIndex((line, index) => /^#{1,6} /.test(line) && lines[index - 1]?.trim() === "");
  return heading !== -1 && !lines.slice(heading).some((line) => /^[\w-]{1,100}:(?: |$)/.test(line));
}

function unclosed(lines: string[]): Fault {
  const shared = { rule: "unclosed-frontmatter", title: "The frontmatter is never closed" };
  const isAttempt = (line: string): boolean => /^\s*(?:---|[–—]|--$)|---$/.test(line.trimEnd()) && !line.includes("|");
  const attempt = lines.slice(0, NEAR_MISS_LINES).findIndex((line, index) => index > 0 && isAttempt(line));
  if (attempt === -1) {
    const message = "It opens on line 1, but no closing --- line comes before the body.";
    return { ...shared, line: 1, message, fix: "Add a line of --- after the last field." };
  }
  const message = `Line ${attempt + 1} does not close it: that takes three hyphens, unindented and alone on their line.`;
  return { ...shared, line: attempt + 1, message, fix: "Put a line that holds only --- after the last field." };
}

function mergeConflict({ main, frontmatter }: ParsedSkill): Fault | null {
  const index = main.lines.slice(0, frontmatter.endLine).findIndex((line) => line.startsWith("<<<<<<< "));
  if (index === -1) return null;
  return {
    rule: "merge-conflict",
    line: index + 1,
    title: "The frontmatter holds a merge conflict",
    message: "Git's conflict markers are still in it, so it has two versions and is not valid YAML.",
    fix: "Keep one version, and delete the lines of <<<<<<<, ======= and >>>>>>>.",
  };
}

function explainProblem(skill: ParsedSkill, problem: FrontmatterProblem): Fault {
  const { line } = problem;
  switch (problem.kind) {
    case "missing":
      return { ...diagnoseMissing(skill), line };
    case "starts-late":
      return {
        rule: "frontmatter-not-first",
        line,
        title: "Something comes before the frontmatter",
        message: `${describeObstacle(skill.main.lines[0] ?? "")} is on line 1 and the frontmatter starts on line ${problem.startLine}. Clients read frontmatter only from line 1.`,
        fix: "Make --- the very first line, and move anything above it into the body.",
      };
    case "unclosed":
      return unclosed(skill.main.lines);
    case "too-large":
      return {
        rule: "frontmatter-too-large",
        line,
        title: "The frontmatter is too large",
        message: `It is over the limit of ${MAX_FRONTMATTER_CHARACTERS.toLocaleString("en")} characters, so it was not read.`,
        fix: "Keep only fields in it, with a description of at most 1,024 characters, and check that a --- line closes it.",
      };
    case "invalid-yaml":
      // The block ran on through the body, to a horizontal rule.
      if (reachesBody(skill.main.lines.slice(0, line))) return unclosed(skill.main.lines.slice(0, line));
      return {
        rule: "invalid-yaml",
        line,
        title: "The frontmatter is not valid YAML",
        message: `${clip(problem.cause, 200)}. Lenient clients cannot repair this either.`,
        fix: "Write one `key: value` a line, quote values that hold special characters, and check that --- closes the block before the body.",
      };
  }
}

const FIELD_EXAMPLES = {
  name: "name: my-skill",
  description: "description: What the skill does. Use when …",
} as const;

function missingField({ frontmatter }: ParsedSkill, key: keyof typeof FIELD_EXAMPLES): Fault {
  const field = frontmatter.fields.get(key);
  const lookalike = [...frontmatter.fields.values()].find(
    (other) => other.key !== key && other.key.toLowerCase() === key,
  );
  const message = field
    ? `The ${key} field has no value.`
    : lookalike
      ? `The key is spelled "${lookalike.key}", and keys are case-sensitive.`
      : `The frontmatter has no ${key} field.`;
  const line = (field ?? lookalike)?.line ?? 1;
  return {
    rule: `missing-${key}`,
    line,
    title: `No ${key}`,
    message,
    fix: `Write a line such as "${FIELD_EXAMPLES[key]}".`,
  };
}

export function formatFaults(skill: ParsedSkill): Fault[] {
  const { frontmatter } = skill;
  const conflict = mergeConflict(skill);
  if (conflict) return [conflict];
  if (frontmatter.problem) return [explainProblem(skill, frontmatter.problem)];
  return (["name", "description"] as const)
    .filter((key) => fieldText(frontmatter, key) === "")
    .map((key) => missingField(skill, key));
}
