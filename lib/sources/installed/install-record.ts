/** What an installer wrote down when it installed a skill or a plugin. */
export interface InstallRecord {
  installer: "skills" | "gh" | "clawhub" | "claude-code" | "gemini-cli";
  /** A repository or an address. Unset where it came from a folder on this computer. */
  source?: string;
  /** The folder that it came from, where it has no `source`. */
  localFolder?: string;
  version?: string;
  /** A target that fetches what an update would install. */
  update?: string;
  /** The installer's own command for removing it. */
  remove?: string;
}

const SHORT_HASH = 7;

/** Such as "v2 (3f9a1c0)", from whichever of the two was recorded. */
export function versionOf(name: string | undefined, hash: string | undefined): string | undefined {
  const short = hash?.slice(0, SHORT_HASH);
  if (!name || !short) return name || short || undefined;
  return name.startsWith(short) ? short : `${name} (${short})`;
}
