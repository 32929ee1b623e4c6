import type { Location, Severity } from "@/lib/model/finding";
import type { SecurityKind } from "@/lib/model/security";
import type { RuleExample } from "./examples";
import type { Action, FactLocation, ScanFile, SkillFacts } from "./facts";
import type { Wording } from "./prose/wording";

type RuleCategory =
  | "Download and run"
  | "Credentials and data"
  | "Agent hijack"
  | "Hidden content"
  | "Persistence"
  | "Platform abuse"
  | "Privilege and destruction"
  | "Supply chain"
  | "Deception"
  | "Unsafe code"
  | "Unreadable files";

export interface Hit {
  /** A sentence on what was found here. */
  detail: string;
  severity?: Severity;
  kind?: SecurityKind;
  /** Overrules the rule's own `review`. */
  review?: boolean;
  /** For a doubt, which the rule's own title would state as a fact. */
  title?: string;
  /** Advice for this case, where the rule's own would not fit. */
  fix?: string;
}

/** A `FactLocation` has its context weighed; a bare location is always reported. */
export interface LocatedHit extends Hit {
  at: FactLocation | Location;
  /** Evidence to show instead of the line. */
  quote?: string;
  /** The part of a long line to show. */
  near?: string;
  /** The host that a sentence sends the agent to. */
  host?: string;
}

/** How a behaviour reads in prose. */
export interface Wordings {
  /** Completes "an order to". */
  aim: string;
  /** Orders that name both the act and its object. They have the rule's own kind and severity. */
  proofs?: (Wording & { order: unknown })[];
  /** Wordings that honest text has too. They give a medium finding, which accuses nobody. */
  suspicions?: Wording[];
  /** The address in a sentence is one that the agent would contact, even where no verb orders it. */
  visitsItsAddress?: true;
  /** Has the last word on a proof, given the address in it. Null clears the sentence. */
  grade?(address: string, place: FactLocation, facts: SkillFacts): Partial<Hit> | null;
}

/** A rule judges facts and says what it saw. Context, evidence and masking are the runner's job. */
export interface SecurityRule {
  /** Permanent: stored reports, annotations and links name it. */
  id: string;
  title: string;
  why: string;
  fix: string;
  category: RuleCategory;
  /** `kind` and `severity` are the worst that the rule gives; a single finding may be milder. */
  kind: SecurityKind;
  severity: Severity;
  /** Its medium findings set the answer to "Read this first". */
  review?: true;
  examples: { flags: RuleExample[]; allows: RuleExample[] };
  inAction?(action: Action, facts: SkillFacts): Hit | null;
  inProse?: Wordings;
  inFile?(file: ScanFile, facts: SkillFacts): LocatedHit[];
  inSkill?(facts: SkillFacts): LocatedHit[];
  /** Sees where the other rules found something grave. */
  afterwards?(places: FactLocation[]): LocatedHit[];
}
