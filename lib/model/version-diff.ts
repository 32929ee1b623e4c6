import type { Answer } from "./answer";
import type { WordChange } from "./benchmark";
import type { Verdict } from "./evaluation";
import type { Finding } from "./finding";
import type { Need } from "./fit";
import type { IntegrityFinding } from "./integrity";
import type { HistoryEntry } from "./report";
import type { Capability, SecurityFinding } from "./security";

export interface Changes<Item> {
  added: Item[];
  removed: Item[];
}

export interface FileChange {
  path: string;
  change: "added" | "changed" | "renamed" | "removed";
  /** The old path of a file that was renamed. */
  from?: string;
  isText: boolean;
}

export interface ScoreChange {
  label: string;
  /** Null where a failed gate left no score. */
  before: number | null;
  after: number | null;
  max: number;
  /** The scorer's estimate moved by no more than its own typical error. */
  withinError: boolean;
}

/** What changed between two evaluations of a skill, with what matters before an update first. */
export interface VersionDiff {
  /**
   * `stop`: the update has a new high finding or newly fails a gate. `review`: it adds something else, or the later
   * version's answer is an objection. `nothing-new` is only for a later version to which nothing objects.
   */
  outcome: "identical" | "nothing-new" | "review" | "stop";
  headline: string;
  answer: { before: Answer; after: Answer };
  /** By the commits' dates, the second version is the older one. */
  isBackwards: boolean;
  /** Limits of this comparison, such as an incomplete scan or different engine versions. */
  caveats: string[];
  capabilities: Changes<Capability>;
  findings: Changes<SecurityFinding>;
  /** The kinds of plain fact that rules report, such as that a script writes files. They are never counted as findings. */
  behaviours: Changes<SecurityFinding>;
  /** Integrity errors, such as a missing file. */
  faults: Changes<IntegrityFinding>;
  gateFailures: Changes<Finding>;
  needs: Changes<Need>;
  /** Null when the description is the same. */
  description: WordChange[] | null;
  files: FileChange[];
  verdict: { before: Verdict; after: Verdict };
  scores: ScoreChange[];
}

/** A check in a source's history, with the report of the version before it. */
export interface TimelineEntry extends HistoryEntry {
  previousId?: string;
}

export interface DiffLine {
  kind: "same" | "added" | "removed";
  /** In the old file for a removed line, else in the new one. */
  line: number;
  text: string;
}

/** The changed lines of one file. */
export interface FilePatch {
  path: string;
  /** Null when the two texts are too far apart to compare in good time. */
  hunks: DiffLine[][] | null;
  /** Lines of the diff that were cut to keep the page light. */
  omittedLines: number;
}
