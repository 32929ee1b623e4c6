/** How a path is written, which decides how far it can be taken at its word. */
export type MentionForm =
  | "link"
  | "image"
  /** A word of a shell command, in a fence, a code span or a shell script. */
  | "command"
  | "code-span"
  | "prose"
  /** Text that is shown and not followed: a link's label, a comment, a fence of anything but commands. */
  | "sample"
  | "import"
  /** A path that a script builds from its own location, or hands to a call that starts a program. */
  | "script-path";

/** How a command starts a script. */
export interface Invocation {
  /** Such as `python3`, `uv` or `source`. Null where the script itself is the command. */
  interpreter: string | null;
  /** Started with `python -m`. */
  asModule: boolean;
  /** Without their quotes. */
  args: string[];
}

/** The words around a mention. In a script, the code around it. */
export interface Wording {
  /** Its sentence up to the path. */
  before: string;
  after: string;
  /** The sentence that introduces its list, table or fence. */
  lead: string;
  heading: string;
}

/** Something that reads as a path, where it stands. */
export interface Mention {
  file: string;
  line: number;
  /** Where `written` starts in its line, from 0. */
  column: number;
  written: string;
  /** `written` with forward slashes, and without escapes or a link's `#fragment`. */
  path: string;
  form: MentionForm;
  wording: Wording;
  invocation?: Invocation;
  /** A command writes to it. */
  isWritten?: boolean;
  /** It stands in a shell fence or script, to be run as it is written. */
  isVerbatim?: boolean;
  /** An earlier `cd` has moved the working folder. */
  followsCd?: boolean;
}

/** What a path starts from. */
export type Anchor =
  /** Nothing: it is relative. */
  | "none"
  /** A variable for the skill's folder, such as `${CLAUDE_SKILL_DIR}` or `{baseDir}`. */
  | "skill"
  /** The folder of the script that holds it. */
  | "script"
  | "plugin"
  /** One client's folder for skills, such as `~/.claude/skills`. */
  | "install-folder"
  /** The skill's place in its repository, such as `skills/<name>`. */
  | "repository"
  /** Somebody's home folder. */
  | "home"
  /** Any other variable or absolute path. */
  | "unknown";

export type Target =
  /** One file, or all those in a folder or under a pattern. */
  | { kind: "bundled"; paths: string[]; isExact: boolean }
  /** `path` is the file that was meant. */
  | { kind: "wrong-case"; path: string }
  | { kind: "misplaced"; path: string; isCertain: boolean }
  /** `path` is where the file should be. */
  | { kind: "missing"; path: string; isCertain: boolean }
  | { kind: "outside"; sibling: string | null }
  | { kind: Excuse };

/** Why a path that is not in the skill need not be. */
export type Excuse = "example" | "output" | "placeholder" | "optional" | "project";

export interface Reference extends Mention {
  anchor: Anchor;
  /** What follows the anchor. */
  rest: string;
  target: Target;
}

export const NO_WORDING: Wording = { before: "", after: "", lead: "", heading: "" };

/** The skill's files that a reference leads to, or was meant to. */
export function pathsOf({ target }: Reference): string[] {
  if (target.kind === "bundled") return target.paths;
  return target.kind === "wrong-case" || target.kind === "misplaced" ? [target.path] : [];
}
