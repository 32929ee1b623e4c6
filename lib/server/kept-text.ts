import type { EvaluatedSkill } from "@/lib/model/analysis";
import type { Evaluation } from "@/lib/model/evaluation";
import type { ReportFile } from "@/lib/model/package";
import { describeSize, MEGABYTE } from "@/lib/model/sizes";
import { someOf } from "@/lib/sources/source";

/** More than ten times what 99 in 100 real skills hold, and room for the largest SKILL.md. */
export const KEPT_TEXT_BYTES = 5 * MEGABYTE;

/** The text files that were checked, but whose text the report does not hold. */
export function omittedPaths({ files }: Evaluation, kept: Pick<ReportFile, "path">[]): string[] {
  const paths = new Set(kept.map(({ path }) => path));
  return files.filter(({ path, isText }) => isText && !paths.has(path)).map(({ path }) => path);
}

/** Keeps SKILL.md and then the smallest files, as far as they fit. The evaluation says which were left out. */
export function withKeptText(evaluated: EvaluatedSkill): EvaluatedSkill {
  const { evaluation, files } = evaluated;
  const sized = files.map((file) => ({ file, size: Buffer.byteLength(file.text) }));
  const rankOf = ({ file, size }: (typeof sized)[number]): number =>
    file.path === evaluation.skill.mainFile ? -1 : size;
  let total = 0;
  const omitted = sized
    .sort((left, right) => rankOf(left) - rankOf(right))
    .filter(({ size }, index) => (total += size) > KEPT_TEXT_BYTES && index > 0)
    .map(({ file }) => file.path);
  if (omitted.length === 0) return evaluated;

  const message = `A report keeps at most ${describeSize(KEPT_TEXT_BYTES)} of text, so it cannot show these files, which were checked like the rest: ${someOf(omitted)}.`;
  const origin = { ...evaluation.origin, notes: [...evaluation.origin.notes, { code: "text-not-kept", message }] };
  // Without its key the analysis is not stored for reuse, since it would come back with files missing.
  return { evaluation: { ...evaluation, origin }, files: files.filter(({ path }) => !omitted.includes(path)) };
}
