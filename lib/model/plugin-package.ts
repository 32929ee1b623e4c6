import type { AbsentFile, FoundSkill, PackageFile } from "./package";

/** What a plugin installs besides its skills. Paths start at the plugin's folder. */
export interface PluginPackage {
  name: string;
  /** The plugin's folder within its source; empty at the root. */
  path: string;
  /** Its manifests and parts, and every file that those lead to. */
  files: PackageFile[];
  absent: AbsentFile[];
  /** The files and folders at its top that nothing leads to. */
  unreached: string[];
  /** Its entry in a marketplace's catalog, which can declare parts too. The text keeps the catalog's line numbers. */
  entry?: { file: string; text: string };
  /** The start of each skill's SKILL.md, and of the README, which says what product the plugin is for. */
  skillHeads: PackageFile[];
  readme?: Uint8Array;
}

export interface FoundPlugin {
  name: string;
  path: string;
  /** The skills of the same listing that it installs. */
  skills: FoundSkill[];
  load(): Promise<PluginPackage>;
}
