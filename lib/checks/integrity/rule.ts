import type { IntegrityFinding } from "@/lib/model/integrity";
import type { ReferenceGraph } from "@/lib/references/graph";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import type { ScriptFacts } from "@/lib/skill/scripts/read-scripts";
import type { SyntaxTrees } from "@/lib/skill/scripts/syntax-trees";
import type { Mend } from "../repairs/mend";
import type { ScriptStart } from "./started-scripts";

export interface IntegrityFacts {
  skill: ParsedSkill;
  graph: ReferenceGraph;
  scripts: ScriptFacts[];
  starts: ScriptStart[];
  /** The paths of the scripts that an agent will run. */
  inUse: Set<string>;
  trees: SyntaxTrees;
}

/** What a rule found. The runner adds the rule's title and fix, and quotes the line. */
export interface IntegrityFault extends Pick<IntegrityFinding, "file" | "line" | "severity" | "message" | "refusedBy"> {
  fix?: string;
  /** Faults with the same subject are reported once. */
  subject?: string;
  mend?: Mend;
}

/** A small skill, by path. A SKILL.md without frontmatter is given one, and no file has its run bit. */
export type ExampleSkill = Record<string, string>;

export interface IntegrityRule {
  /** Permanent. */
  id: string;
  title: string;
  category: "Files" | "Scripts" | "Clients";
  /** The worst that it reports. */
  severity: IntegrityFinding["severity"];
  why: string;
  fix: string;
  /** It cannot be judged from a SKILL.md that came without its folder. */
  needsFolder?: true;
  examples: { flags: ExampleSkill[]; allows: ExampleSkill[] };
  find(facts: IntegrityFacts): IntegrityFault[] | Promise<IntegrityFault[]>;
}
