import * as z from "zod";
import type { FoundPlugin } from "./plugin-package";

/** Where a package came from, pinned. Safe to store and show: no credentials and no query strings. */
export const originSchema = z.object({
  kind: z.enum(["github", "gitlab", "gist", "well-known", "clawhub", "skillmd", "url", "paste", "upload", "local"]),
  /** For people, such as "acme/skills" or "Pasted text". */
  label: z.string(),
  /** An https page that shows this very revision. */
  url: z.string().optional(),
  ref: z.string().optional(),
  commit: z.string().optional(),
  /** The commit's own date, where the host's archive gave it. */
  committedAt: z.string().optional(),
  /** `sha256:…` of the download, for sources that have no commits. */
  digest: z.string().optional(),
  /** Installs this very revision, where the installer allows that. */
  installCommand: z.string().optional(),
  /** Input that checks the same skill again at its newest revision. */
  checkAgainInput: z.string().optional(),
  /** `<host>/<owner>/<repo>/<path>`. Only public repositories and registry pages have one; all else is unlisted. */
  historyKey: z.string().optional(),
  /** The default branch's head (or a registry's latest version) at the time of fetching. */
  isDefaultHead: z.boolean(),
  /** Where the real installer would act differently, shadowed duplicates, an unverified file list and the like. */
  notes: z.array(z.object({ code: z.string(), message: z.string() })),
});
export type Origin = z.infer<typeof originSchema>;

export interface PackageFile {
  /** Relative to the skill's folder, with forward slashes. */
  path: string;
  bytes: Uint8Array;
  /** Unset where the source keeps no file modes. */
  executable?: boolean;
}

/** Something that belongs to the skill but whose content we do not have. */
export interface AbsentFile {
  path: string;
  reason: "symlink-escapes" | "symlink-broken" | "lfs-pointer" | "submodule" | "not-downloaded" | "unreadable";
  size?: number;
  /** A symbolic link's target, as written. */
  target?: string;
}

export interface SkillContent {
  /** The name of the skill's own folder; null where there is none (repository root, gist, lone file, archive root). */
  folderName: string | null;
  /** The path of SKILL.md among `files`, as it is really spelled. */
  mainFile: string;
  files: PackageFile[];
  absent: AbsentFile[];
}

export interface SkillPackage extends SkillContent {
  /** The skill's folder within its source; empty at the root. */
  path: string;
  origin: Origin;
}

/** A skill that a source holds. Its files load on demand, so that a large collection need not sit in memory twice. */
export interface FoundSkill {
  name: string;
  path: string;
  /** The start of its SKILL.md, where that costs no download. */
  readOpening?(): Promise<Uint8Array>;
  /** Throws a `SkillbentoError` when this one skill is over a limit or cannot be fetched. */
  load(): Promise<SkillPackage>;
  /** The plugin that the pasted command installs this skill with. */
  plugin?: FoundPlugin;
}

export interface SkillListing {
  origin: Origin;
  /** Empty only where there are plugins. */
  skills: FoundSkill[];
  plugins?: FoundPlugin[];
}

/** What a user can hand in. Local paths are not here: only the command line reads those. */
export type SkillInput =
  { kind: "text"; text: string } | { kind: "files"; files: PackageFile[] } | { kind: "archive"; bytes: Uint8Array };

/** A text file as it is stored and shown: secrets masked, line numbers kept. `hash` is of the bytes before masking. */
export interface ReportFile {
  path: string;
  hash: string;
  text: string;
}
