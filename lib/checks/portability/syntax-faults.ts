import { clip } from "@/lib/skill/evidence";
import type { FrontmatterRepair } from "@/lib/skill/frontmatter";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import type { FrontmatterField } from "@/lib/skill/yaml-fields";
import { CLIENT, type PortabilityFault } from "./clients";

const STRICT_YAML_READERS = [CLIENT.validator, CLIENT.upload, CLIENT.installer];
const REFUSED = "That is not valid YAML: lenient clients repair it, and strict ones drop the skill without a word.";

function clientsMinding(repair: FrontmatterRepair, line: string): string[] {
  if (repair.kind === "delimiter") {
    // Whatever follows a closing --- is let pass, but Gemini CLI then loads the skill without its body.
    const isOnlyFollowed = repair.line > 1 && line.startsWith("---");
    const exactReaders = isOnlyFollowed ? [CLIENT.gemini] : [CLIENT.upload, CLIENT.installer, CLIENT.gemini];
    return line.trim() === "---" ? exactReaders : [...exactReaders, CLIENT.codex];
  }
  // Codex quotes a value itself, and notices a repeated key only among those that it reads.
  const isRepeatOfOther = repair.kind === "duplicate-key" && !["name", "description", "metadata"].includes(repair.key);
  return repair.kind === "unquoted-value" || isRepeatOfOther
    ? STRICT_YAML_READERS
    : [...STRICT_YAML_READERS, CLIENT.codex];
}

function describeRepair(repair: FrontmatterRepair): Pick<PortabilityFault, "title" | "message" | "fix"> {
  switch (repair.kind) {
    case "delimiter":
      return {
        title: "A delimiter line is not exactly ---",
        message:
          "It has a stray space or other characters, so readers that match the line exactly lose the frontmatter or the body.",
        fix: "Leave three hyphens and nothing else on the line.",
      };
    case "unquoted-value":
      return {
        title: `The value of ${repair.key} needs quotes`,
        message: `It holds a colon and a space, a bracket, a stray quote or another character that YAML reserves. ${REFUSED}`,
        fix: "Put the whole value in double quotes.",
      };
    case "tab-indent":
      return {
        title: `${repair.key} is not indented with plain spaces`,
        message: `It uses tabs, no-break spaces or uneven indentation. ${REFUSED}`,
        fix: "Indent with two spaces.",
      };
    case "missing-space":
      return {
        title: `${repair.key} is not followed by a colon and a space`,
        message: `A key ends with a plain colon and a plain space. ${REFUSED}`,
        fix: `Write "${repair.key}: " before the value.`,
      };
    case "unindented-line":
      return {
        title: `${repair.key} goes on without indentation`,
        message: `The value runs onto a line that starts in the first column. ${REFUSED}`,
        fix: "Indent the line by two spaces, or join it to the one above.",
      };
    case "duplicate-key":
      return {
        title: `${repair.key} is given twice`,
        message: `The last value was used here. ${REFUSED}`,
        fix: "Keep one of them.",
      };
  }
}

/** The words that YAML drops from a plain value as a comment; null when there are none or they read as a real comment. */
export function textLostToComment(field: FrontmatterField, lines: string[]): string | null {
  if (field.style !== "plain" || field.source === "") return null;
  const line = lines[field.endLine - 1] ?? "";
  const lastPart = field.source.slice(field.source.lastIndexOf("\n") + 1).trim();
  const rest = line.slice(line.lastIndexOf(lastPart, line.search(/\s#/)) + lastPart.length);
  if (!/^\s+#/.test(rest)) return null;
  const isCutMidSentence = field.key === "description" && !/[.!?。]$/.test(lastPart);
  return isCutMidSentence || /^ #\S/.test(rest) ? rest.trim() : null;
}

function fieldSyntaxFaults(field: FrontmatterField, lines: string[]): PortabilityFault[] {
  const { key, line } = field;
  const faults: PortabilityFault[] = [];
  const lost = textLostToComment(field, lines);
  if (lost) {
    faults.push({
      rule: "value-cut-by-comment",
      category: "client",
      severity: "medium",
      line: field.endLine,
      clients: [...STRICT_YAML_READERS, CLIENT.claudeCode, CLIENT.codex, CLIENT.gemini],
      title: `Part of ${key} is lost`,
      message: `YAML reads a space and # as the start of a comment, so clients never see "${clip(lost, 200)}".`,
      fix: "Put the whole value in double quotes.",
    });
  }
  if (field.usesExtendedYaml) {
    faults.push({
      rule: "extended-yaml",
      category: "client",
      severity: "low",
      line,
      clients: [CLIENT.validator],
      title: `${key} uses inline YAML`,
      message: "The reference validator reads StrictYAML, which has no […], {…}, anchors or tags.",
      fix: "Quote the value if it is text; else write it as an indented block.",
    });
  }
  if (/[^\P{Cc}\t\n\u0085]/u.test(field.source)) {
    faults.push({
      rule: "control-character",
      category: "specification",
      severity: "medium",
      line,
      clients: [CLIENT.validator, CLIENT.upload],
      title: `${key} holds a control character`,
      message:
        "YAML allows only printable characters, so strict readers refuse the file. Copying from a terminal can add one.",
      fix: "Type the value again.",
    });
  }
  if (field.source.includes("---")) {
    faults.push({
      rule: "hyphens-in-value",
      category: "client",
      severity: "low",
      line,
      clients: [CLIENT.validator],
      title: `${key} holds ---`,
      message: "The reference validator ends the frontmatter at the next three hyphens, even inside a value.",
      fix: "Use a dash or fewer hyphens.",
    });
  }
  return faults;
}

const INLINE_FRONTMATTER: PortabilityFault = {
  rule: "extended-yaml",
  category: "client",
  severity: "low",
  line: 2,
  clients: [CLIENT.validator],
  title: "The frontmatter is written as JSON",
  message: "The reference validator reads StrictYAML, which has no {…}.",
  fix: "Write one `key: value` a line.",
};

/** How the frontmatter is written. */
export function syntaxFaults({ frontmatter, main }: ParsedSkill): PortabilityFault[] {
  const repaired = frontmatter.repairs.map((repair): PortabilityFault => ({
    rule: `yaml-${repair.kind}`,
    category: repair.kind === "delimiter" ? "client" : "specification",
    severity: "medium",
    line: repair.line,
    clients: clientsMinding(repair, main.lines[repair.line - 1] ?? ""),
    ...describeRepair(repair),
  }));
  const isInline = frontmatter.problem === null && main.lines[1]?.trimStart().startsWith("{");
  return [
    ...repaired,
    ...(isInline ? [INLINE_FRONTMATTER] : []),
    ...[...frontmatter.fields.values()].flatMap((field) => fieldSyntaxFaults(field, main.lines)),
  ];
}
