import type { Severity } from "@/lib/model/finding";
import type { SecurityKind } from "@/lib/model/security";
import type { RuleExample } from "./examples";

export type RuleCategory =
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
}
