import { existsSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { shellCommand } from "../install-command";
import { folderFrom, readRecord, type Computer } from "./computer";
import { versionOf, type InstallRecord } from "./install-record";

const PROJECT_LOCK = "skills-lock.json";
const REMOVE = ["npx", "skills", "remove"];

const text = z.string().optional().catch(undefined);
const entrySchema = z.object({
  source: z.string(),
  sourceType: text,
  sourceUrl: text,
  sourceBaseUrl: text,
  ref: text,
  version: text,
  skillPath: text,
  skillFolderHash: text,
  computedHash: text,
});
type Entry = z.infer<typeof entrySchema>;
const lockSchema = z.object({ skills: z.record(z.string(), entrySchema.nullable().catch(null)) });

/** A lock's records, by the name of the folder that each skill was installed to. */
export type SkillsLock = Map<string, InstallRecord>;

function folderNameOf(skill: string): string {
  return skill
    .toLowerCase()
    .split(/[^a-z0-9._]+/)
    .join("-")
    .replace(/^[.-]+|[.-]+$/g, "");
}

/** Like `skills update`, this keeps to the recorded folder and ref. */
function updateOf(name: string, entry: Entry): string | undefined {
  const { source, sourceType = "github", sourceUrl = source, sourceBaseUrl, skillPath, ref } = entry;
  if (sourceType === "node_modules") return undefined;
  const folder = sourceType === "github" && skillPath ? path.posix.dirname(skillPath) : ".";
  const base = sourceType === "github" ? path.posix.join(source, folder) : (sourceBaseUrl ?? sourceUrl);
  const isGit = sourceType === "git" || sourceType === "gitlab";
  const target = ref ? `${base}#${ref}` : base;
  return shellCommand("npx", "skills", "add", target, "--skill", name, ...(isGit ? ["--full-depth"] : []));
}

function sourceOf({ source, sourceType = "github", sourceUrl = source, sourceBaseUrl }: Entry): string | undefined {
  if (sourceType === "local") return undefined;
  if (sourceType === "node_modules") return `npmjs.com/package/${source}`;
  return sourceType === "github" ? source : (sourceBaseUrl ?? sourceUrl);
}

function readLock(file: string, removal: (name: string) => string | undefined): SkillsLock {
  const lock: SkillsLock = new Map();
  for (const [name, entry] of Object.entries(readRecord(file, lockSchema)?.skills ?? {})) {
    if (entry === null) continue;
    const localFolder = entry.sourceType === "local" ? path.resolve(path.dirname(file), entry.source) : undefined;
    lock.set(folderNameOf(name), {
      installer: "skills",
      source: sourceOf(entry),
      version: versionOf(entry.version ?? entry.ref, entry.skillFolderHash || entry.computedHash),
      localFolder,
      update: localFolder ?? updateOf(name, entry),
      remove: removal(folderNameOf(name)),
    });
  }
  return lock;
}

function userLockFile(computer: Computer): string {
  const folder = computer.env?.XDG_STATE_HOME
    ? path.join(folderFrom(computer, "XDG_STATE_HOME", ""), "skills")
    : path.join(computer.home, ".agents");
  return path.join(folder, ".skill-lock.json");
}

export function readUserLock(computer: Computer): SkillsLock {
  return readLock(userLockFile(computer), (name) => shellCommand(...REMOVE, name, "--global"));
}

/** The installer works on the project that it is started in. */
export function readProjectLock({ cwd }: Computer, project: string): SkillsLock {
  const goThere = project === cwd ? [] : [shellCommand("cd", project)];
  return readLock(path.join(project, PROJECT_LOCK), (name) => {
    const steps = [...goThere, shellCommand(...REMOVE, name)];
    return steps.includes(undefined) ? undefined : steps.join(" && ");
  });
}

export function unreadableLocks(computer: Computer): string[] {
  const files = [userLockFile(computer), path.join(computer.cwd, PROJECT_LOCK)];
  return files.filter((file) => existsSync(file) && readRecord(file, lockSchema) === undefined);
}
