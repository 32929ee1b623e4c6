import { clip } from "@/lib/skill/evidence";
import { fieldText } from "@/lib/skill/frontmatter";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import type { FrontmatterField } from "@/lib/skill/yaml-fields";
import { RESERVED_WORDS } from "../gates/name-gate";
import { CLIENT, clientsReading, SPECIFIED_FIELDS, type PortabilityFault } from "./clients";

const MAX_COMPATIBILITY_CHARACTERS = 500;

/** Fields that must be one string, and who minds when they are not. */
const TEXT_FIELDS = new Map<string, string[]>([
  ["name", [CLIENT.installer, CLIENT.upload]],
  ["description", [CLIENT.installer, CLIENT.upload]],
  ["compatibility", [CLIENT.validator, CLIENT.upload]],
  ["allowed-tools", ["clients that keep to the specification's single string"]],
  ["argument-hint", [CLIENT.copilot]],
]);

function typeOf({ value, style }: FrontmatterField): string {
  if (typeof value !== "string")
    return Array.isArray(value) ? "list" : typeof value === "object" ? "map" : typeof value;
  if (style !== "plain") return "text";
  // Python's readers follow YAML 1.1, which has more types.
  if (/^(?:yes|no|on|off)$/i.test(value)) return "boolean";
  return /^\d{4}-\d\d-\d\d$/.test(value) ? "date" : "text";
}

export function isTextOfWrongType(field: FrontmatterField): boolean {
  return TEXT_FIELDS.has(field.key) && field.value !== null && field.value !== undefined && typeOf(field) !== "text";
}

function typeFault(field: FrontmatterField): PortabilityFault {
  const { key, line } = field;
  const type = typeOf(field);
  return {
    rule: "field-not-text",
    category: SPECIFIED_FIELDS.includes(key) ? "specification" : "client",
    severity: "medium",
    line,
    // The installer reads YAML 1.2, for which yes, no and dates are text.
    clients: (TEXT_FIELDS.get(key) ?? []).filter(
      (client) => client !== CLIENT.installer || typeof field.value !== "string",
    ),
    title: `${key} is read as a ${type}`,
    message: `YAML makes a ${type} of this value, and clients that expect text refuse the file or fail on it.`,
    fix:
      key === "allowed-tools"
        ? "Write the tools on one line, with spaces between them."
        : "Put the value in double quotes.",
  };
}

function nameFaults({ name, folderName }: ParsedSkill, line: number): PortabilityFault[] {
  const faults: PortabilityFault[] = [];
  const shared = { line, severity: "medium", category: "specification" } as const;
  if (/^-|-$|--/.test(name)) {
    faults.push({
      ...shared,
      rule: "name-hyphens",
      clients: [CLIENT.validator, CLIENT.upload],
      title: "The name has a misplaced hyphen",
      message: "The specification allows no hyphen at either end, and no two in a row.",
      fix: "Remove the extra hyphens.",
    });
  }
  if (folderName !== null && folderName.normalize("NFKC") !== name.normalize("NFKC")) {
    faults.push({
      ...shared,
      rule: "name-differs-from-folder",
      clients: [CLIENT.validator, CLIENT.copilot, CLIENT.cursor],
      title: "The name differs from the folder",
      message: `The skill is named "${clip(name, 80)}" but its folder is "${clip(folderName, 80)}". The specification wants them equal, and some clients hide the skill.`,
      fix: "Rename one to match the other.",
    });
  }
  const embedded = RESERVED_WORDS.find((word) => name.includes(word) && !name.split("-").includes(word));
  if (embedded) {
    faults.push({
      rule: "name-holds-reserved-word",
      category: "client",
      severity: "low",
      line,
      clients: [CLIENT.upload],
      title: `The name holds "${embedded}"`,
      message: "Anthropic's hosted platform is reported to refuse these letters anywhere in a name.",
      fix: "Choose another name if the skill is meant for claude.ai.",
    });
  }
  return faults;
}

function unknownFieldFault({ key, line }: FrontmatterField): PortabilityFault {
  const readers = clientsReading(key);
  const use = readers.length > 0 ? `It has a meaning in ${readers.join(", ")}` : "No known client reads it";
  return {
    rule: "unknown-field",
    category: "client",
    severity: "low",
    line,
    clients: [CLIENT.validator, CLIENT.upload],
    title: `${clip(key, 60)} is not in the specification`,
    message: `${use}, and strict readers refuse any field beyond the six that are specified.`,
    fix:
      readers.length > 0
        ? "Keep it if the skill is meant for those clients; else remove it."
        : "Move it under metadata.",
  };
}

function metadataFaults({ value, line }: FrontmatterField): PortabilityFault[] {
  if (value === null || value === undefined) return [];
  const isMap = typeof value === "object" && !Array.isArray(value);
  // Numbers and booleans pass: every reader turns them into text.
  if (isMap && Object.values(value).every((entry) => typeof entry !== "object" || entry === null)) return [];
  return [
    {
      rule: "metadata-shape",
      category: "specification",
      severity: "low",
      line,
      clients: ["clients that keep to the specification's flat map"],
      title: isMap ? "metadata holds nested values" : "metadata is not a map",
      message: "The specification defines metadata as a map from text to text.",
      fix: "Write one `key: text` pair a line, unless the skill's own client needs the nesting.",
    },
  ];
}

function valueFaults(skill: ParsedSkill, field: FrontmatterField): PortabilityFault[] {
  const { key, line } = field;
  const text = fieldText(skill.frontmatter, key);
  if (!SPECIFIED_FIELDS.includes(key)) return [unknownFieldFault(field)];
  if (key === "name" && text !== "") return nameFaults(skill, line);
  if (key === "metadata") return metadataFaults(field);
  if (key === "description" && /[<>]/.test(text)) {
    return [
      {
        rule: "description-angle-brackets",
        category: "client",
        severity: "low",
        line,
        clients: [CLIENT.upload],
        title: "The description holds < or >",
        message: "Anthropic's packaging script refuses angle brackets in a description.",
        fix: "Say it in words instead.",
      },
    ];
  }
  if (key === "compatibility" && [...text].length > MAX_COMPATIBILITY_CHARACTERS) {
    return [
      {
        rule: "compatibility-too-long",
        category: "specification",
        severity: "medium",
        line,
        clients: [CLIENT.validator, CLIENT.upload],
        title: "compatibility is too long",
        message: `It has ${[...text].length} characters; the limit is ${MAX_COMPATIBILITY_CHARACTERS}.`,
        fix: "Keep the requirements and move the explanation into the body.",
      },
    ];
  }
  return [];
}

/** What the frontmatter says. */
export function fieldFaults(skill: ParsedSkill): PortabilityFault[] {
  return [...skill.frontmatter.fields.values()].flatMap((field) => [
    ...(isTextOfWrongType(field) ? [typeFault(field)] : []),
    ...valueFaults(skill, field),
  ]);
}
