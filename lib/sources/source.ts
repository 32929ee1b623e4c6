import type { Origin } from "@/lib/model/package";

/** What pasted text points to, before any request. This is the reply of `POST /api/parse`. */
export interface Source {
  host: "github" | "gitlab" | "gist" | "git" | "well-known" | "url" | "clawhub" | "skillmd" | "marketplace";
  /** On GitLab, the whole group path. */
  owner?: string;
  repo?: string;
  /** A branch, tag, commit or registry version. From a page's address, only its first segment. */
  ref?: string;
  /** The skill's folder, or where the search starts. */
  path?: string;
  /** The address, or the origin of a GitLab or a ClawHub registry of one's own. */
  url?: string;
  /** `["*"]` means all. */
  skills?: string[];
}

/** `link` is an address with no command around it; `skills-sh` is a listing, which names skills by slug. */
export type Installer =
  | "link"
  | "skills"
  | "skills-sh"
  | "gh"
  | "plugin"
  | "clawhub"
  | "openclaw"
  | "skillmd"
  | "openskills"
  | "codex"
  | "gemini"
  | "gemini-extension";

export type Note = Origin["notes"][number];

/** A source with the way it was asked for: the same words select different files under different installers. */
export interface SourceRequest {
  source: Source;
  installer: Installer;
  /** Where the real command would act differently from what its author plainly meant. */
  notes: Note[];
  /** The address does not show where `ref` ends and `path` begins. */
  refMayContinue?: boolean;
  /** The file that a link showed, when it was not SKILL.md. */
  linkedFile?: string;
  /** The address with its query, in case it is a file and not a site. */
  downloadUrl?: string;
  fullDepth?: boolean;
  allowHiddenFolders?: boolean;
  /** `gh skill install --upstream`. */
  followsUpstream?: boolean;
  plugins?: string[];
  /** What the command calls the marketplace, after each plugin's `@`. */
  marketplaceNames?: string[];
}

export function commandDiffers(message: string): Note {
  return { code: "command-differs", message };
}

export function renamedFileNote(name: string): Note {
  return {
    code: "renamed-file",
    message: `${quoted(name)} was read as SKILL.md. Clients load it only under that name.`,
  };
}

/** A stranger's words inside one of our messages: on one line, and short. */
export function quoted(text: string): string {
  const line = text.slice(0, 200).replace(/[\s\p{Cc}\p{Cf}]+/gu, " ");
  return `"${line.length > 120 ? `${[...line].slice(0, 119).join("")}…` : line}"`;
}

/** The first few of a list, for a message. */
export function someOf(items: string[], shown = 5): string {
  const more = items.length > shown ? ` and ${items.length - shown} more` : "";
  return items.slice(0, shown).map(quoted).join(", ") + more;
}
