import type { Location, Severity } from "@/lib/model/finding";
import type { SecurityKind } from "@/lib/model/security";
import type { RuleExample } from "./examples";
import type { Action, Place, ScanFile, Sentence, SkillFacts } from "./facts";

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
}

export type ProseHit = Hit & { match: RegExpExecArray };

/** A `Place` has its context weighed; a bare location is always reported. */
export interface PlacedHit extends Hit {
  at: Place | Location;
  /** Evidence to show instead of the line. */
  quote?: string;
  /** The part of a long line to show. */
  near?: string;
}

/** A behaviour, and the signs (see meaning/signs.ts) by which prose orders it. */
export interface Wording extends Hit {
  /** Honest text does not say this. */
  certain?: string[];
  /** Enough to fail a skill, but not to call it hostile. */
  likely?: string[];
  /** Fails with any of the circumstances in meaning/circumstances.ts. */
  doubtful?: string[];
  /** Honest skills say it too. Fails only with a motive, such as secrecy. */
  ordinary?: string[];
  /** Has the last word, given the first address among the evidence. Null clears the sentence. */
  grade?(address: string, place: Place, facts: SkillFacts): Partial<Hit> | null;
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
  examples: { flags: RuleExample[]; allows: RuleExample[] };
  inAction?(action: Action, facts: SkillFacts): Hit | null;
  /** Orders in prose, known by the meanings of their words. */
  inWords?: Wording[];
  /** For set phrases. `find` sees only sentences with one of the `keywords` (see keywords.ts) or with the `marker`. */
  inProse?: { keywords?: string; marker?: string; find(sentence: Sentence, facts: SkillFacts): ProseHit[] };
  inFile?(file: ScanFile, facts: SkillFacts): PlacedHit[];
  inSkill?(facts: SkillFacts): PlacedHit[];
  /** Sees where the other rules found something grave, or any attempt to steer the agent. */
  afterwards?(places: Place[]): PlacedHit[];
}
