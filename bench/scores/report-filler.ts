import { stemOf } from "@/lib/text/stems";
import { assessQuality } from "@/lib/scoring/assess-quality";
import { WEIGHTS, type Weights } from "@/lib/scoring/weights";
import { FILLER_STYLES, FILLER_SUBJECT, fillerSkill, isList, scatter } from "@/test/support/filler";
import { parsedSkillOf } from "@/test/support/skills";
import { parseSkill } from "@/lib/skill/parse-skill";
import type { HeldOut } from "./cross-validate";
import { rounded } from "./fit";
import { mean } from "../support/statistics";

const OPTIONS = { pointers: false, citationFolder: "" };
const FAILING_BELOW = 60;
const ALLOWED_GAIN = 5;
const MOST_TERMS = 8;
const MOST_NOUNS = 40;

function gradeWith({ content }: HeldOut["example"], text: string, weights: Weights): number {
  const files = content.files.map((file) =>
    file.path === content.mainFile ? { ...file, bytes: Buffer.from(text) } : file,
  );
  return assessQuality(parseSkill({ ...content, files }), OPTIONS, weights).grade.total;
}

function summarise(placement: string, gains: number[]): Record<string, number> {
  if (gains.length === 0) return {};
  return {
    [`${placement}: mean`]: rounded(mean(gains), 1),
    [`${placement}: most`]: Math.max(...gains),
    [`${placement}: over ${ALLOWED_GAIN}`]: gains.filter((gain) => gain > ALLOWED_GAIN).length,
  };
}

/** Every style of filler alone, and added to every skill labelled F, scored by the fold that left that skill out. */
export function reportFiller(heldOut: HeldOut[]): void {
  const weak = heldOut
    .filter(({ example }) => example.grade < FAILING_BELOW)
    .map(({ example, model }) => {
      const weights = { ...WEIGHTS, ...model };
      const { skill, description, statements } = example.reading;
      const everyday = new Set(model.everydayStems.split(" "));
      const rareAmong = (words: string[]): string[] => [
        ...new Set(words.filter((word) => !everyday.has(stemOf(word)))),
      ];
      const terms = [skill.name, ...rareAmong(description.words)].slice(0, MOST_TERMS);
      const nouns = rareAmong(statements.flatMap(({ words }) => words)).filter((word) => word.length > 3);
      const { text } = skill.mainFile;
      const before = gradeWith(example, text, weights);
      return {
        text,
        terms,
        nouns: nouns.length > 0 ? nouns.slice(0, MOST_NOUNS) : terms,
        gainOf: (padded: string) => gradeWith(example, padded, weights) - before,
      };
    });

  const rows = Object.entries(FILLER_STYLES).map(([style, write]) => {
    const { total, letter } = assessQuality(parsedSkillOf(fillerSkill(write(FILLER_SUBJECT))), OPTIONS).grade;
    const appended = weak.map(({ text, terms, nouns, gainOf }) => gainOf(`${text}\n\n${write(terms, nouns)}`));
    const scattered = isList(write(FILLER_SUBJECT))
      ? weak.map(({ text, terms, nouns, gainOf }) => gainOf(scatter(text, write(terms, nouns))))
      : [];
    return [
      style,
      { alone: `${total} ${letter}`, ...summarise("added", appended), ...summarise("scattered", scattered) },
    ];
  });
  console.log(
    `\nFiller: its grade alone, and the points of 120 that 40 lines of it add to ${weak.length} skills labelled F`,
  );
  console.table(Object.fromEntries(rows));
}
