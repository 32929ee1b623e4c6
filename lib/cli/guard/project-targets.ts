import { existsSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { readRecord } from "@/lib/sources/installed/computer";
import { writeCommand } from "./shell-script";
import { untraceable, type Target } from "./target";

// What `skills experimental_install` and `skills sync` take from a project's own files, as of skills 1.7.4.

const text = z.string().optional();
const lockEntrySchema = z.object({ source: z.string(), sourceType: text, sourceUrl: text, skillPath: text, ref: text });
const lockSchema = z.object({ skills: z.record(z.string(), lockEntrySchema) });

const dependencies = z.record(z.string(), z.unknown()).optional().catch(undefined);
const declaredSchema = z.object({ source: z.string(), skills: z.array(z.string()).optional(), ref: text });
const packageSchema = z.object({
  dependencies,
  devDependencies: dependencies,
  optionalDependencies: dependencies,
  peerDependencies: dependencies,
  skills: z.array(z.union([z.string(), declaredSchema]).nullable().catch(null)).catch([]),
});

/** The installer adds a skill's folder only to a source that can carry one. */
const TAKES_FOLDER = /^(?:https?:\/\/git(?:hub|lab)\.com\/|(?!https?:|ssh:|git@))/;
const SKILL_PLACES = ["SKILL.md", "skills", "dist/skills"];

function addCommand(source: string, ref: string | undefined, names: string[] = []): Target {
  const flags = names.flatMap((name) => ["--skill", name]);
  return { kind: "command", text: writeCommand(["skills", "add", ref ? `${source}#${ref}` : source, ...flags]) };
}

function lockedTarget(name: string, entry: z.infer<typeof lockEntrySchema>, project: string): Target {
  const { sourceType, source, sourceUrl, skillPath = "", ref } = entry;
  if (sourceType === "local" && !sourceUrl) return { kind: "folder", path: path.resolve(project, source) };
  const address = sourceUrl || source;
  const folder = skillPath.replace(/\/?SKILL\.md$/, "");
  const takesFolder = folder !== "" && TAKES_FOLDER.test(address) && !address.endsWith(".git");
  return addCommand(takesFolder ? `${address}/${folder}` : address, ref, [name]);
}

export function lockTargets(project: string): Target[] {
  const file = path.join(project, "skills-lock.json");
  const lock = readRecord(file, lockSchema);
  if (!lock) throw untraceable(`skills-lock.json ${existsSync(file) ? "has an unknown form" : "is not there yet"}.`);
  const entries = Object.entries(lock.skills);
  const fetched = entries.filter(([, { sourceType }]) => sourceType !== "node_modules");
  const targets = fetched.map(([name, entry]) => lockedTarget(name, entry, project));
  return fetched.length < entries.length ? [...targets, ...packageTargets(project)] : targets;
}

function installedPackage(from: string, name: string): string[] {
  const folder = path.join(from, "node_modules", name);
  if (existsSync(path.join(folder, "package.json"))) return [folder];
  return path.dirname(from) === from ? [] : installedPackage(path.dirname(from), name);
}

/** The skills inside the project's direct dependencies, and those that a `skills` list in any package.json names. */
export function packageTargets(project: string): Target[] {
  const read = (folder: string): z.infer<typeof packageSchema> | undefined =>
    readRecord(path.join(folder, "package.json"), packageSchema);
  const own = read(project);
  if (!own) throw untraceable("package.json is missing or has an unknown form.");
  const names = { ...own.dependencies, ...own.devDependencies, ...own.optionalDependencies, ...own.peerDependencies };
  const packages = new Set([project, ...Object.keys(names).flatMap((name) => installedPackage(project, name))]);

  const targets: Target[] = [];
  // The loop also reaches the packages that it adds.
  for (const folder of packages) {
    const places = folder === project ? [] : SKILL_PLACES.map((place) => path.join(folder, place)).filter(existsSync);
    targets.push(...places.map((place): Target => ({ kind: "folder", path: place, mayBeEmpty: true })));
    for (const entry of read(folder)?.skills.filter((each) => each !== null) ?? []) {
      const { source, skills, ref }: z.infer<typeof declaredSchema> =
        typeof entry === "string" ? { source: entry } : entry;
      if (source.startsWith("npm:")) installedPackage(folder, source.slice(4)).forEach((found) => packages.add(found));
      else targets.push(addCommand(source, ref, skills));
    }
  }
  return targets;
}
