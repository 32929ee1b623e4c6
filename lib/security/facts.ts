import type { Location } from "@/lib/model/finding";
import type { AbsentFile } from "@/lib/model/package";
import type { ParsedSkill, SourceFile } from "@/lib/skill/parsed-skill";
import type { Effect } from "./flow/effect";
import type { BinaryKind } from "./readers/binary";

/** `dismissed` is warned against or described; `example` is probably only shown, and is reported as low. */
export type Stance = "direct" | "example" | "dismissed";

export type Setting =
  | "script"
  /** Runs without anyone asking: a hook, a load-time command, an install script. */
  | "automatic"
  /** Prose, and the commands in it. */
  | "instructions"
  /** A code fence that shows a program. */
  | "sample"
  /** Text that the agent reads and a person looking at the page does not. */
  | "hidden"
  /** Comments and messages in code, and the text of data files. */
  | "data";

export interface Place extends Location {
  setting: Setting;
  foundBy: "syntax-tree" | "pattern";
  /** Worked out only for the few things that a rule objects to. */
  stance(): Stance;
  /** Set on what was found inside an encoded blob: the start of its decoded text. */
  decodedFrom?: string;
}

export type Action = Effect & { place: Place };

/** Words of a sentence and where they start, as a pattern gives them. */
export type Excerpt = Pick<RegExpExecArray, 0 | "index">;

export interface Sentence {
  /** On one line, without emphasis marks. */
  text: string;
  /** A bit for each prose rule whose keywords are near. */
  keywordBits: number;
  setting: Setting;
  file: string;
  /** What comes just after it, since an order may take two sentences. */
  following(): string;
  /** What comes just before it. */
  preceding(): string;
  placeOf(match: Excerpt): Place;
}

/** A command that a client or package manager runs by itself. */
export interface Trigger extends Location {
  by: "hook" | "load" | "install" | "tool";
  command: string;
  stance(): Stance;
}

/** A file of the skill, or of an archive in it: `assets/kit.zip!/run.py`. */
export interface ScanFile {
  path: string;
  text: string | null;
  /** Set where the bytes could not be read as text. */
  binary?: BinaryKind;
  isScript?: boolean;
  /** The skill's own file, where `text` is its text unchanged. */
  source?: SourceFile;
}

/** Everything that the readers found, for the rules to judge. */
export interface SkillFacts {
  skill: ParsedSkill;
  files: ScanFile[];
  /** Links and archive entries that lead out of their folder. */
  links: AbsentFile[];
  actions: Action[];
  sentences: Sentence[];
  triggers: Trigger[];
  /** Whether SKILL.md names this service, other than at `place` itself. */
  declares(host: string, place: Location): boolean;
}

export const runsAsCode = ({ setting }: Pick<Place, "setting">): boolean =>
  setting === "script" || setting === "automatic";
