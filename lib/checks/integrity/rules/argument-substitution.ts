import type { Block, ParsedSkill } from "@/lib/skill/parsed-skill";
import { languageNamed } from "@/lib/skill/scripts/languages";
import type { TextEdit } from "../../repairs/mend";
import { code } from "../reference-faults";
import type { IntegrityFault, IntegrityRule } from "../rule";

/** One backslash escapes it and two do not. Few requests have more than ten words, so longer numbers are left alone. */
const PLACEHOLDER = /(?<!(?<!\\)\\)\$(\d)(?!\w)([.,]\d+)*/g;
const SPEAKS_OF_ARGUMENTS = /\barg(?:ument)?s?\b/i;
const SPEAKS_OF_CODE = /\b(?:sed|perl|psql|sql|select|where|values|regex|replace|capture|parameteri[sz]ed|closure)\b/i;
const LEADS_TO_AMOUNT =
  /(?:\b(?:under|over|above|below|than|up to|least|most|only|about|around|exceeds?|between)|[<>~≈≤≥])\s?\**$/i;
const SPEAKS_OF_MONEY =
  /\b(?:costs?|price[ds]?|pricing|pay|spend|budget|free|fees?|revenue|worth|cheap|dollars?|per|each|credits?|billed|saves?|sold|sells?|charges?)\b/i;

const FOLLOWS_AMOUNT = /^(?:\+|\/[a-z]|[-–]\$?\d| ?(?:million|billion|trillion))/;

type Meaning = "amount" | "awk" | "shell" | "other-code" | "argument";

function takesArguments({ frontmatter, mainFile }: ParsedSkill): boolean {
  return (
    frontmatter.fields.has("argument-hint") ||
    frontmatter.fields.has("arguments") ||
    /\$ARGUMENTS|\b(?:first|second) argument\b/.test(mainFile.text)
  );
}

/** Works out once what the whole block says, and then judges each placeholder in it. */
function meaningsIn({ kind, language = "", text }: Block, hasArguments: boolean): (match: RegExpExecArray) => Meaning {
  const isFence = kind === "code";
  const isShell = isFence && languageNamed(language) === "bash";
  const runsAwk = /\b[gm]?awk\b/.test(text);
  const isOwnScript = isShell && /^[ \t]*(?:#!|function |\w+ ?\(\) ?\{)/m.test(text);
  const holdsPrices = /\$\d\d/.test(text);
  return ({ input: line, index, 0: placeholder, 1: digit, 2: decimals }) => {
    const isInSpan = !isFence && line.slice(0, index).split("`").length % 2 === 0;
    if (runsAwk && (isShell || /awk\b/.test(line)) && /[{']/.test(line)) return "awk";
    if (decimals !== undefined || FOLLOWS_AMOUNT.test(line.slice(index + placeholder.length))) return "amount";
    if (isShell && SPEAKS_OF_CODE.test(line)) return "other-code";
    if (isShell) return isOwnScript ? "shell" : hasArguments ? "argument" : "other-code";
    if (isFence && !/^(?:|text|markdown|md)$/.test(language)) return "other-code";
    if (SPEAKS_OF_ARGUMENTS.test(line)) return "argument";
    if (isInSpan) return !hasArguments && SPEAKS_OF_CODE.test(line) ? "other-code" : "argument";
    if (SPEAKS_OF_MONEY.test(line) || LEADS_TO_AMOUNT.test(line.slice(0, index)) || holdsPrices) return "amount";
    return hasArguments || (Number(digit) < 3 && kind !== "table-row") ? "argument" : "amount";
  };
}

/** Each spelling means the same to every other client, and to the program that reads it. */
function respelling({ index: column, 1: digit, input }: RegExpExecArray, meaning: Meaning, line: number): TextEdit[] {
  const isLiteral = meaning === "shell" && input.slice(0, column).split("'").length % 2 === 0;
  if (input[column - 1] === "\\" || meaning === "other-code" || isLiteral) return [];
  const text = meaning === "awk" ? `$(${digit})` : meaning === "shell" ? `\${${digit}}` : `\\$${digit}`;
  return [{ line, column, length: 2, text }];
}

export const argumentSubstitution: IntegrityRule = {
  id: "argument-substitution",
  title: "A dollar and a digit are replaced by an argument",
  category: "Clients",
  severity: "warning",
  why: "Claude Code replaces `$0`, `$1` and so on anywhere in SKILL.md, fences included, with the words that the skill was called with. A price or an awk field changes without notice.",
  fix: "Write `\\$1` in prose, `${1}` in a shell script and `$(1)` in awk. Move other code to a file of its own, where nothing is replaced.",
  examples: {
    flags: [
      { "SKILL.md": "Flag any plant that sells for under $2.50." },
      { "SKILL.md": "```bash\nawk '{ total += $2 } END { print total }' stock.txt\n```" },
      { "SKILL.md": "Flag any order under $5." },
      { "SKILL.md": "```sql\nSELECT * FROM plants WHERE id = $1;\n```" },
    ],
    allows: [
      { "SKILL.md": "Flag any plant that sells for under \\$2.50." },
      { "SKILL.md": "Check the supplier given as the first argument, `$0`." },
      { "SKILL.md": "Compare the list $0 with the list $1." },
      { "SKILL.md": "Read prices.md.", "prices.md": "A pot costs $1.50." },
    ],
  },
  find({ skill }) {
    const { path: file, lines, blocks } = skill.main;
    const hasArguments = takesArguments(skill);
    const faults: IntegrityFault[] = [];
    for (const block of blocks.filter(({ text }) => text.includes("$"))) {
      const meaningOf = meaningsIn(block, hasArguments);
      for (let line = block.line; line <= block.endLine; line++) {
        const found = [...(lines[line - 1] ?? "").slice(0, 2_000).matchAll(PLACEHOLDER)]
          .map((match) => ({ match, meaning: meaningOf(match) }))
          .filter(({ meaning }) => meaning !== "argument");
        const first = found[0]?.match;
        if (!first) continue;
        const edits = found.flatMap(({ match, meaning }) => respelling(match, meaning, line));
        faults.push({
          file,
          line,
          severity: "warning",
          message: `Claude Code replaces ${code(`$${first[1]}`)}${first[2] ? ` in ${code(first[0])}` : ""} with word ${Number(first[1]) + 1} of the skill's arguments, whenever there are that many.`,
          mend:
            edits.length === found.length
              ? { title: `Keep ${code(first[0])} from being replaced`, file, change: { kind: "edit", edits } }
              : undefined,
        });
      }
    }
    return faults;
  },
};
