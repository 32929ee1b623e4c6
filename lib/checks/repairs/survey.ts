import { isUtf8 } from "node:buffer";
import type { Finding } from "@/lib/model/finding";
import type { SkillContent } from "@/lib/model/package";
import { parseSkill } from "@/lib/skill/parse-skill";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import type { SyntaxTrees } from "@/lib/skill/scripts/syntax-trees";
import { checkGates } from "../gates/check-gates";
import { findFaults } from "../integrity/check-integrity";
import { checkPortability } from "../portability/check-portability";
import { frontmatterMends } from "./frontmatter-mends";
import type { Mend } from "./mend";

/** A mend, with the finding that it clears. */
export interface OfferedMend extends Pick<Finding, "rule" | "file" | "line"> {
  mend: Mend;
}

/** One state of a skill: what is wrong with it, and what of that can be mended. */
export interface Survey {
  content: SkillContent;
  /** The rule of each finding. */
  rules: string[];
  hasFrontmatter: boolean;
  offers: OfferedMend[];
}

const AS_UTF_8 = { title: "Save it as UTF-8 without a byte order mark", change: { kind: "encoding" } } as const;
const SAVING_MENDS = new Map<string, Omit<Mend, "file">>([
  ["encoding", AS_UTF_8],
  ["byte-order-mark", AS_UTF_8],
  ["carriage-returns", { title: "Save it with LF line endings", change: { kind: "line-endings" } }],
  ["file-name", { title: "Rename it to SKILL.md", change: { kind: "rename", to: "SKILL.md" } }],
]);

/** Writing back a file whose bytes did not all decode would lose them. */
function losesNothing({ files, saved, mainFile }: ParsedSkill, { file, change }: Mend): boolean {
  if (change.kind === "run-bit") return true;
  if (change.kind === "rename") return !files.some(({ path }) => path === change.to);
  if (change.kind === "encoding" && file === mainFile.path && saved.encoding !== "utf-8")
    return !mainFile.text.includes("\ufffd");
  return files.some(({ path, bytes }) => path === file && isUtf8(bytes));
}

/** A line that makes the same mistake twice has one finding, so it gets one repair. */
function joinRepeats(offers: OfferedMend[]): OfferedMend[] {
  const joined = new Map<string, OfferedMend>();
  for (const offer of offers) {
    const { file, line, mend } = offer;
    const key = JSON.stringify([file, line, mend.title]);
    const earlier = joined.get(key)?.mend.change;
    const edits =
      earlier?.kind === "edit" && mend.change.kind === "edit" ? [...earlier.edits, ...mend.change.edits] : null;
    joined.set(key, edits ? { ...offer, mend: { ...mend, change: { kind: "edit", edits } } } : offer);
  }
  return [...joined.values()];
}

export async function surveySkill(content: SkillContent, trees: SyntaxTrees): Promise<Survey> {
  const skill = parseSkill(content);
  const portability = checkPortability(skill);
  const faults = await findFaults(skill, trees);
  const main = skill.mainFile.path;
  const offers = [
    ...portability.flatMap(({ rule, file, line }) => {
      const mend = file === main && SAVING_MENDS.get(rule);
      return mend ? [{ rule, file, line, mend: { ...mend, file } }] : [];
    }),
    ...frontmatterMends(skill).map(({ rule, line, title, edit }): OfferedMend => {
      return { rule, file: main, line, mend: { title, file: main, change: { kind: "edit", edits: [edit] } } };
    }),
    ...faults.flatMap(({ rule, file, line, mend }) => (mend ? [{ rule: rule.id, file, line, mend }] : [])),
  ];
  const failures = checkGates(skill, false).results.flatMap((result) => result.failures);
  return {
    content,
    rules: [...[...failures, ...portability].map(({ rule }) => rule), ...faults.map(({ rule }) => rule.id)],
    hasFrontmatter:
      !skill.frontmatter.problem && ["name", "description"].every((key) => skill.frontmatter.fields.has(key)),
    offers: joinRepeats(offers.filter(({ mend }) => losesNothing(skill, mend))),
  };
}
