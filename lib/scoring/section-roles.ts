import type { TopicCue } from "@/lib/checks/content/languages/phrasebook";
import type { Subject } from "@/lib/checks/content/subject";
import type { Section } from "@/lib/skill/parsed-skill";

/** What a section does that no edit of ours may take from the skill. */
export type SectionRole = "purpose" | "rule" | "template" | "example" | "commands" | "step";

const TEMPLATE_HEADING =
  /\b(?:template|format|output|structure|schema|skeleton|layout|deliverable)s?\b|模板|格式|输出|テンプレート/i;
const RULE_HEADING =
  /\b(?:rules?|laws?|principles?|constraints?|requirements?|guardrails?|polic(?:y|ies)|safety|critical|important|mandatory|must)\b|规则|原则|约束/i;
const PURPOSE_HEADING = /\b(?:goals?|purpose|mission|role|objectives?|task|instructions?)\b|目标|任务/i;
const FIRM_RULE =
  /\b(?:MUST|NEVER|ALWAYS|CRITICAL|IMPORTANT|DO NOT|REQUIRED|MANDATORY)\b|^(?:Never|Always|Do not|Don't) |必须|严禁/;
/** A blank to fill in, such as [Name], {{date}} or <owner>. */
const BLANK = /\[[A-Za-z][^\]]{2,60}\](?!\()|\{\{?[A-Za-z][\w -]{2,40}\}/;
const TEMPLATE_LINES = 3;

function roleByHeading({ heading }: Section, topics: TopicCue[]): SectionRole | null {
  const text = heading.slice(0, 200);
  if (TEMPLATE_HEADING.test(text)) return "template";
  if (/\b(?:example|sample)s?\b|示例/i.test(text)) return "example";
  if (RULE_HEADING.test(text) || topics.includes("pitfalls")) return "rule";
  return topics.includes("steps") ? "step" : null;
}

/** By section index. A heading passes its role on to those below it, as a template's own headings show. */
export function sectionRolesOf({ main, samples, headings, companions }: Subject): (SectionRole | null)[] {
  const roles: (SectionRole | null)[] = main.sections.map(() => null);
  const give = (section: number, role: SectionRole): void => void (roles[section] ??= role);

  const ownFiles = companions.files.filter(({ role }) => role === "script").slice(0, 50);
  const scripts = ownFiles.map(({ path }) => path.slice(path.lastIndexOf("/") + 1));
  for (const { mention } of companions.files) if (mention) give(mention.section, "commands");
  for (const { block, kind, lines } of samples) {
    if (kind === "commands") give(block.section, "commands");
    else if (kind === "template" && lines >= TEMPLATE_LINES) give(block.section, "template");
  }
  for (const { text, kind, section } of main.blocks) {
    if (scripts.some((name) => text.includes(name))) give(section, "commands");
    else if (kind !== "code" && FIRM_RULE.test(text)) give(section, "rule");
    else if (kind !== "code" && BLANK.test(text.slice(0, 500))) give(section, "template");
  }

  const above: (SectionRole | null)[] = [];
  main.sections.forEach((section, index) => {
    const isTitle = index === 0 || (index === 1 && section.depth === 1);
    above.length = section.depth;
    const own = isTitle ? null : roleByHeading(section, headings[index] ?? []);
    const role = (above[section.depth] = own ?? above.findLast(Boolean) ?? null);
    if (role) give(index, role);
    if (isTitle || PURPOSE_HEADING.test(section.heading.slice(0, 200))) give(index, "purpose");
  });
  return roles;
}
