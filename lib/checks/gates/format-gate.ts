import { clip } from "@/lib/skill/evidence";
import { fieldText, MAX_FRONTMATTER_CHARACTERS, type FrontmatterProblem } from "@/lib/skill/frontmatter";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import type { Fault } from "./gate-finding";

const ADD_FRONTMATTER = "Start the file with a line of ---, then name: and description: lines, then another ---.";
const SAVE_AS_TEXT = "Save the file as plain UTF-8 text.";

/** What a file without frontmatter most likely is instead. */
function diagnoseMissing({ mainFile, main }: ParsedSkill): Omit<Fault, "line"> {
  const text = mainFile.text.trim();
  const firstLine = main.lines[0] ?? "";
  const fault = (rule: string, title: string, message: string, fix: string): Omit<Fault, "line"> => ({
    rule,
    title,
    message,
    fix,
  });

  if (text === "") return fault("empty-file", "The file is empty", `${mainFile.path} holds no text.`, ADD_FRONTMATTER);
  if (text.length < 400 && /^[^\s:]+\.md$/i.test(text)) {
    const message = `The file looks like a symbolic link saved as text: all it holds is its target, ${text}.`;
    return fault(
      "symlink-saved-as-text",
      "A link, not a skill",
      message,
      `Check ${text} instead, or replace the link with a copy of it.`,
    );
  }
  if (text.startsWith("version https://git-lfs.")) {
    const message = "The file is a Git LFS pointer, and installers do not fetch what it points to.";
    return fault("lfs-pointer", "A Git LFS pointer, not a skill", message, "Commit SKILL.md as an ordinary file.");
  }
  if (text.startsWith("{\\rtf"))
    return fault("not-plain-text", "Saved as rich text", "The file is RTF, which no client reads.", SAVE_AS_TEXT);
  if (mainFile.text.slice(0, 8_192).includes("\0") || text.startsWith("%PDF")) {
    return fault(
      "not-plain-text",
      "Not a text file",
      "The file is binary, such as a Word document, a PDF or an archive.",
      SAVE_AS_TEXT,
    );
  }
  if (/^<(?:!doctype html|html)\b/i.test(text)) {
    return fault(
      "web-page",
      "A web page, not a skill",
      "The file is HTML: the page was saved instead of the file that it shows.",
      "Download the raw file.",
    );
  }
  if (/^(?:[-‐–—―]{1,8}|\+\+\+)\s*$/.test(firstLine)) {
    const message = `Line 1 is "${firstLine.trim()}", but frontmatter opens with exactly three hyphens. Editors often turn them into a dash.`;
    return fault(
      "wrong-delimiter",
      "The opening line is not ---",
      message,
      "Write --- above and below the YAML fields.",
    );
  }
  if (/^(?:name|description):/.test(firstLine)) {
    return fault(
      "missing-delimiter",
      "The opening --- is missing",
      "The fields are there, but no --- line comes before them.",
      "Put a line of --- above the fields and one below them.",
    );
  }
  return fault(
    "missing-frontmatter",
    "No frontmatter",
    "The file does not start with a --- line, so clients find no name or description.",
    ADD_FRONTMATTER,
  );
}

function describeObstacle(firstLine: string): string {
  const text = firstLine.trim();
  if (text === "") return "A blank line";
  if (text.startsWith("<!--")) return "An HTML comment";
  if (/^(?:```|~~~)/.test(text)) return "A code fence";
  return text.startsWith("#") ? "A heading" : "Text";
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
      return {
        rule: "unclosed-frontmatter",
        line,
        title: "The frontmatter is never closed",
        message: "It opens on line 1, but no closing --- line follows.",
        fix: "Add a line of --- after the last field.",
      };
    case "too-large":
      return {
        rule: "frontmatter-too-large",
        line,
        title: "The frontmatter is too large",
        message: `It is over the limit of ${MAX_FRONTMATTER_CHARACTERS.toLocaleString("en")} characters, so it was not read.`,
        fix: "Keep only fields in it, with a description of at most 1,024 characters, and check that a --- line closes it.",
      };
    case "invalid-yaml":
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
  if (frontmatter.problem) return [explainProblem(skill, frontmatter.problem)];
  return (["name", "description"] as const)
    .filter((key) => fieldText(frontmatter, key) === "")
    .map((key) => missingField(skill, key));
}
