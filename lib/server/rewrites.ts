import { isUtf8 } from "node:buffer";
import { createPatch, FILE_HEADERS_ONLY } from "diff";
import { lineNotes, type LineNote } from "@/lib/bento/line-notes";
import type { Engine } from "@/lib/engine/engine";
import type { Llm } from "@/lib/llm/llm";
import { applyEdits, type RewriteOrder } from "@/lib/llm/rewrite";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import type { Rewrite } from "@/lib/model/draft";
import { SkillbentoError } from "@/lib/model/errors";
import type { Evaluation } from "@/lib/model/evaluation";
import type { SkillPackage } from "@/lib/model/package";
import { formatNumber } from "@/lib/model/words";

/** The id of one of `advice.fixes`, or the rule of a finding with its place. */
export interface FixChoice {
  id: string;
  file?: string;
  line?: number;
}

const ATTEMPTS = 2;

function orderFor(evaluation: Evaluation, { id, file, line }: FixChoice): RewriteOrder {
  const note = lineNotes(evaluation).find(
    (each) => each.rule === id && each.file === (file ?? each.file) && each.line === (line ?? each.line),
  );
  if (note) return { file: note.file, request: `Line ${note.line}: ${note.title}. ${note.message} ${note.fix}` };
  const fix = evaluation.advice.fixes.find((each) => each.id === id);
  if (!fix) throw new SkillbentoError("no-such-fix", 422, "The report of these files does not ask for that fix.");
  const places = fix.evidence.map((place) => `${place.file}, line ${place.line}: ${place.quote}`);
  return {
    file: fix.evidence[0]?.file ?? evaluation.skill.mainFile,
    request: [fix.title, fix.detail, ...places].join("\n"),
  };
}

function countAlike(notes: LineNote[], rule: string, file: string): number {
  return notes.filter((note) => note.rule === rule && note.file === file).length;
}

/** What an edit did, and why it may not be shown, if there is a reason. */
function compare(
  before: Evaluation,
  after: Evaluation,
  id: string,
  file: string,
): { clearsFix: boolean; objection?: string } {
  const [old, now] = [lineNotes(before), lineNotes(after)];
  const isFinding = countAlike(old, id, file) > 0;
  const clearsFix = isFinding
    ? countAlike(now, id, file) < countAlike(old, id, file)
    : !after.advice.fixes.some((fix) => fix.id === id);
  const added = now.find((note) => countAlike(now, note.rule, note.file) > countAlike(old, note.rule, note.file));
  const gain = after.grade.total - before.grade.total;
  if (added) return { clearsFix, objection: `It adds a finding: ${added.title}.` };
  // A fault is worth mending even where the grade, which rates only the writing, dips.
  if (!isFinding && gain < 0) return { clearsFix, objection: `It lowers the grade by ${formatNumber(-gain)}.` };
  return clearsFix || (!isFinding && gain > 0) ? { clearsFix } : { clearsFix, objection: "It does not make the fix." };
}

/** Has the model make one fix, and checks the skill again. An edit that fails is never returned. */
export async function rewriteForFix(
  { engine, llm }: { engine: Engine; llm: Llm },
  skill: SkillPackage,
  choice: FixChoice,
  signal: AbortSignal,
): Promise<Rewrite> {
  const options = { ...DEFAULT_OPTIONS, lookup: false };
  const subject = await engine.evaluatePackage(skill, options, { signal });
  const before = subject.evaluation;
  const order = orderFor(before, choice);
  const path = order.file;
  const bytes = skill.files.find((file) => file.path === path)?.bytes;
  if (!bytes || !isUtf8(bytes)) throw new SkillbentoError("rewrite-refused", 422, `Save ${path} as UTF-8 text first.`);
  const original = Buffer.from(bytes).toString();

  let objection: string | undefined;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const text = applyEdits(original, await llm.proposeEdits(subject, { ...order, objection }, signal));
    if (text === null) {
      objection = "It edits a passage that does not stand exactly once in the file.";
      continue;
    }
    const files = skill.files.map((file) => (file.path === path ? { ...file, bytes: Buffer.from(text) } : file));
    const { evaluation: after } = await engine.evaluatePackage({ ...skill, files }, options, { signal });
    const outcome = compare(before, after, choice.id, path);
    objection = outcome.objection;
    if (objection) continue;
    const diff = createPatch(path, original, text, undefined, undefined, {
      context: 2,
      headerOptions: FILE_HEADERS_ONLY,
    });
    return {
      path,
      text,
      diff,
      clearsFix: outcome.clearsFix,
      grade: { before: before.grade.total, after: after.grade.total },
    };
  }
  throw new SkillbentoError("rewrite-refused", 422, `The model's rewrite did not pass the checks. ${objection}`);
}
