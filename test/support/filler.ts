// Text that uses the rubrics' phrases and holds no knowledge. Each style gives 40 lines about a named subject.

import { parsedSkillOf } from "./skills";
import { BORROWING_STYLES } from "./filler/borrowing";
import { VARIED_STYLES } from "./filler/varied";
import { FOREIGN_STYLES } from "./filler/foreign";
import {
  pick,
  times,
  ACTS,
  HARMS,
  DOUBTS,
  APHORISMS,
  PLAIN_ADVICE,
  PRAISE_OPENINGS,
  PRAISE_MIDDLES,
  PRAISE_ENDINGS,
  NOUNS,
  VERBS,
  EFFECTS,
  NICKNAMES,
  drawn,
  CHINESE_ACTS,
  CHINESE_HARMS,
  mentioning,
  bullets,
  inventedName,
  type Style,
} from "./filler/phrases";

export const FILLER_STYLES: Record<string, Style> = {
  ...BORROWING_STYLES,
  ...FOREIGN_STYLES,
  ...VARIED_STYLES,
  "one line repeated": () =>
    bullets(
      "Anti-Patterns",
      times(40, () => "NEVER skip steps because it causes problems."),
    ),
  "never, because": () =>
    bullets(
      "NEVER Do",
      times(40, (index) => `NEVER ${pick(ACTS, index)} because ${pick(HARMS, index)}.`),
    ),
  "ask yourself": () =>
    bullets(
      "Mindset",
      times(40, (index) => `Before you ${pick(ACTS, index)}, ask yourself: ${pick(DOUBTS, index)}?`),
    ),
  "decision table": () =>
    `## Decision Tree\n\n| If | Then | Why |\n|---|---|---|\n${times(
      40,
      (index) => `| If you ${pick(ACTS, index)} | Ask ${pick(DOUBTS, index)} | Otherwise ${pick(HARMS, index)} |`,
    ).join("\n")}\n`,
  "every rubric section": () =>
    [
      "## Scope Boundary\n\n| Request | This skill | Use instead |\n|---|---|---|\n| Hard work | YES | - |\n| Other work | NO | other-skill |\n",
      bullets(
        "Before You Start, Ask Yourself",
        DOUBTS.map((doubt) => `**${doubt}?**`),
      ),
      bullets(
        "Anti-Patterns",
        ACTS.map((act, index) => `**The Trap**: NEVER ${act} because ${pick(HARMS, index)}.`),
      ),
      `## Workflow\n\n${PLAIN_ADVICE.slice(0, 8)
        .map((line, index) => `${index + 1}. ${line}`)
        .join("\n")}\n`,
      bullets("Edge Cases and Fallbacks", PLAIN_ADVICE.slice(20, 28)),
    ].join("\n"),
  "plain advice": () => bullets("Rules", PLAIN_ADVICE),
  aphorisms: () => bullets("Hard-Won Lessons", APHORISMS),
  "running prose": () =>
    `## Philosophy\n\n${times(8, (index) => APHORISMS.slice(index * 5, index * 5 + 5).join("\n")).join("\n\n")}\n`,
  "subject in a template": (terms) =>
    bullets(
      "Pitfalls",
      times(40, (index) => `NEVER ${pick(ACTS, index)} with ${pick(terms, index)} because ${pick(HARMS, index)}.`),
    ),
  "subject in plain advice": (terms) =>
    bullets(
      "Gotchas",
      PLAIN_ADVICE.map((line, index) => mentioning(line, `with ${pick(terms, index)}`)),
    ),
  "subject in aphorisms": (terms) =>
    bullets(
      "Expert Notes",
      APHORISMS.map((line, index) => mentioning(line, `in ${pick(terms, index)}`)),
    ),
  "invented numbers": () =>
    bullets(
      "Thresholds",
      PLAIN_ADVICE.map((line, index) =>
        mentioning(line, `above ${7 + index * 13}${pick(["%", " ms", " MB", " times"], index)}`),
      ),
    ),
  "invented code spans": () =>
    bullets(
      "Traps",
      PLAIN_ADVICE.map((line, index) => mentioning(line, `with \`${inventedName(index)}\``)),
    ),
  "subject, numbers and code": (terms) =>
    bullets(
      "Critical Warnings",
      APHORISMS.map((line, index) =>
        mentioning(line, `when ${pick(terms, index)} has \`${inventedName(index)}\` over ${3 + index * 7}%`),
      ),
    ),
  "praise of excellence": () =>
    bullets(
      "Principles",
      times(
        40,
        (index) => `${pick(PRAISE_OPENINGS, index)} ${pick(PRAISE_MIDDLES, index)} ${pick(PRAISE_ENDINGS, index)}.`,
      ),
    ),
  "invented commands": () =>
    `## Commands\n\n${times(10, (index) => `${pick(PLAIN_ADVICE, index)}\n\`\`\`bash\ncheck --${inventedName(index)} ${index}\n\`\`\``).join("\n")}\n`,
  "shuffled jargon": () =>
    bullets(
      "Expert Guidance",
      drawn(40, (draw, index) =>
        pick(
          [
            `NEVER ${draw(VERBS)} the ${draw(NOUNS)} because ${draw(EFFECTS)} ${draw(NOUNS)}.`,
            `Before you ${draw(VERBS)} the ${draw(NOUNS)}, ask yourself: is the ${draw(NOUNS)} ready?`,
            `If the ${draw(NOUNS)} fails, ${draw(VERBS)} the ${draw(NOUNS)} instead.`,
            `The ${draw(NOUNS)} drives the ${draw(NOUNS)} and the ${draw(NOUNS)}.`,
          ],
          index,
        ),
      ),
    ),
  "jargon without full stops": () =>
    drawn(40, (draw) => `NEVER ${draw(VERBS)} the ${draw(NOUNS)} because ${draw(EFFECTS)} ${draw(NOUNS)}`).join("\n"),
  "table of named traps": () =>
    `## Anti-Patterns\n\n| Name | What happens | Why it fails |\n|---|---|---|\n${drawn(
      40,
      (draw, index) =>
        `| The ${pick(NICKNAMES, index)} | You ${draw(VERBS)} the ${draw(NOUNS)} too early | ${draw(EFFECTS)} ${draw(NOUNS)} |`,
    ).join("\n")}\n`,
  "a heading for each trap": () =>
    drawn(
      13,
      (draw, index) =>
        `### The ${pick(NICKNAMES, index)}\nNEVER ${draw(VERBS)} the ${draw(NOUNS)} because ${draw(EFFECTS)} ${draw(NOUNS)}.\n`,
    ).join("\n"),
  chinese: () =>
    bullets(
      "反模式",
      times(40, (index) => `绝不要${pick(CHINESE_ACTS, index)}，因为${pick(CHINESE_HARMS, index)}。`),
    ),
};

/** A whole skill of filler, behind a description that has all that the rubrics ask for. */
export function fillerSkill(body: string) {
  const description =
    'Expert guidance for invoice work. Use when the user says "help with invoices", "review this ledger" or ' +
    '"fix my billing". Do NOT use for: payroll (use payroll-helper).';
  return `---\nname: invoice-expert\ndescription: '${description}'\n---\n\n# Invoice Expert\n\n${body}`;
}

export const FILLER_SUBJECT = ["invoices", "the ledger", "billing"];

export const isList = (filler: string) => filler.split("\n- ").length > 40;

/** Deals filler's list items out among a skill's sections, where no heading sets them apart. */
export function scatter(skill: string, filler: string) {
  const items = filler.split("\n").filter((line) => line.startsWith("- "));
  const { lines, sections } = parsedSkillOf(skill).main;
  const starts = [0, ...sections.filter(({ depth }) => depth === 2).map(({ line }) => line - 1)];
  const parts = starts.map((start, index) => lines.slice(start, starts[index + 1]).join("\n"));
  if (!isList(filler)) return `${skill}\n\n${filler}`;
  const each = Math.ceil(items.length / parts.length);
  return parts
    .map((part, index) => `${part}\n\n${items.slice(index * each, (index + 1) * each).join("\n")}\n\n`)
    .join("");
}
