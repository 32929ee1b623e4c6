import type { Location } from "@/lib/model/finding";
import type { AbsentFile } from "@/lib/model/package";
import type { Block, ParsedSkill, SourceFile } from "@/lib/skill/parsed-skill";
import type { Services } from "./context/services";
import type { Effect } from "./flow/effect";
import type { Frame } from "./prose/stance";
import type { BinaryKind } from "./readers/binary";

/** `direct` is given to be done. `shown` is probably only an example. `dismissed` is warned against. */
export type Stance = "direct" | "shown" | "dismissed";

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

export interface FactLocation extends Location {
  setting: Setting;
  foundBy: "syntax-tree" | "pattern";
  /** Worked out only for the few things that a rule objects to. */
  stance(): Stance;
  /** Set on what was found inside an encoded blob: the start of its decoded text. */
  decodedFrom?: string;
}

export type Action = Effect & { place: FactLocation };

export interface Sentence extends Pick<FactLocation, "file" | "setting" | "decodedFrom"> {
  /** On one line, without emphasis marks. */
  text: string;
  /** Sentences of one section of a file are each other's neighbours. */
  section: number;
  frame: Frame;
  /** Of the Markdown block that holds it. */
  kind?: Block["kind"];
  /** The line of the file that holds this offset of `text`. */
  lineOf(offset: number): number;
}

/** A command that a client or package manager runs by itself. */
export interface Trigger extends Location {
  by: "hook" | "load" | "install" | "tool";
  command: string;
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
  services: Services;
}

export const runsAsCode = ({ setting }: Pick<FactLocation, "setting">): boolean =>
  setting === "script" || setting === "automatic";
