import { chmodSync, lstatSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { repairSkill } from "@/lib/engine/analyse";
import { printable, printableJson } from "@/lib/export/printable";
import { SkillbentoError } from "@/lib/model/errors";
import type { RepairedFile, RepairPlan } from "@/lib/model/repairs";
import { count } from "@/lib/model/words";
import { maskSecrets } from "@/lib/security/mask";
import { findLocalSkills } from "@/lib/sources/local";
import { isMainFile } from "@/lib/sources/tree/paths";
import { EXIT, type ExitCode } from "../exit-codes";
import { note, print } from "../output";

interface FixFlags {
  dryRun?: boolean;
  format: "text" | "json";
}

function folderOf(target: string): string {
  const stats = statSync(target, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return target;
  if (stats && isMainFile(basename(target))) return dirname(target);
  const cause = stats ? `${target} is not a folder or a SKILL.md` : `There is no file or folder at ${target}`;
  throw new SkillbentoError("path-not-found", 404, `${cause}. Repairs are made in a skill's folder on this computer.`);
}

/** A write through a symbolic or a hard link would change a file that may lie anywhere. */
function isOwnFile(root: string, path: string): boolean {
  const file = join(root, path);
  return realpathSync(file) === file && lstatSync(file).nlink === 1;
}

function save(folder: string, { path, text, executable, renamedFrom }: RepairedFile): void {
  const file = join(folder, path);
  try {
    if (renamedFrom !== undefined) renameSync(join(folder, renamedFrom), file);
    if (text !== undefined) writeFileSync(file, text);
    const { mode } = statSync(file);
    // Whoever may read it may now run it.
    if (executable) chmodSync(file, mode | ((mode & 0o444) >> 2));
  } catch (error) {
    throw new SkillbentoError("cannot-write", 500, `${file} could not be repaired: ${(error as Error).message}`);
  }
}

/** Indentation matters in a diff, so each word is made printable by itself. The bar keeps a line from reading as a log command. */
function diffLines(diff: string): string[] {
  return maskSecrets(diff)
    .trimEnd()
    .replaceAll("\r", "␍")
    .split("\n")
    .map((line) => `│ ${line.replace(/[^ \t]+/g, printable)}`);
}

function linesOf(folder: string, { repairs }: RepairPlan): string[] {
  return repairs.flatMap(({ file, line, title, diff }) => [
    printable(`${join(folder, file)}:${line}: ${title}`),
    ...diffLines(diff),
    "",
  ]);
}

export async function fix(target: string, { dryRun = false, format }: FixFlags): Promise<ExitCode> {
  const shownRoot = folderOf(target);
  const root = realpathSync(resolve(shownRoot));
  const results: { path: string; repairs: RepairPlan["repairs"] }[] = [];
  for (const found of (await findLocalSkills(target)).skills) {
    const content = await found.load();
    const folder = join(shownRoot, found.path);
    const isWritable = (path: string): boolean => isOwnFile(root, join(found.path, path));
    let plan = await repairSkill({ content });
    const linked = plan.files.map(({ path, renamedFrom }) => renamedFrom ?? path).filter((path) => !isWritable(path));
    if (linked.length > 0) {
      note(...linked.map((path) => printable(`Left alone: ${join(folder, path)} is reached through a link.`)));
      plan = await repairSkill({ content, keep: linked });
    }
    if (format === "text" && plan.repairs.length > 0) await print(linesOf(folder, plan));
    if (!dryRun) for (const file of plan.files) save(folder, file);
    results.push({
      path: folder,
      repairs: plan.repairs.map((repair) => ({ ...repair, diff: maskSecrets(repair.diff) })),
    });
  }

  const total = results.flatMap(({ repairs }) => repairs).length;
  if (format === "json") await print(printableJson({ applied: !dryRun, skills: results }, 2));
  else if (total === 0) await print("Nothing to repair. `skillbento check` shows what needs your own hand.");
  else
    await print(dryRun ? `${count(total, "repair")} planned. Nothing was written.` : `${count(total, "repair")} made.`);
  return EXIT.passed;
}
