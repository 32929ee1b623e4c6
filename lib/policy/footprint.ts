import type { Problem } from "@/lib/export/problems";
import type { Ability } from "@/lib/model/oversight";
import type { Subject } from "./subject";

/** What is kept of a skill or a plugin in order to notice change. No line numbers, scores or dates, which would churn. */
export interface Footprint extends Partial<Record<AbilityList, string[]>> {
  name: string;
  source?: string;
  hash: string;
  /** A few words on each, by the start of its fingerprint. */
  findings?: Record<string, string>;
  /** The start of each file's hash, by path. It only says which file changed: `hash` decides whether any did. */
  files?: Record<string, string>;
}

/** In the order in which they matter. */
export const ABILITY_LISTS = {
  host: "hosts",
  program: "programs",
  tool: "tools",
  hook: "hooks",
  variable: "variables",
  need: "needs",
} as const satisfies Record<Ability["kind"], string>;
type AbilityList = (typeof ABILITY_LISTS)[Ability["kind"]];

const SHORT_HASH = 12;
const RECORDED_GROUPS: Problem["group"][] = ["gate", "security", "coverage", "integrity"];

export function shortHash(hash: string): string {
  return hash.slice(0, SHORT_HASH);
}

export function recordedFindings({ problems }: Subject): Problem[] {
  return problems.filter(({ group, isCapability }) => RECORDED_GROUPS.includes(group) && !isCapability);
}

/** By code unit, so that every computer writes the same file. */
export function sortedRecord<Value>(entries: [string, Value][]): Record<string, Value> {
  return Object.fromEntries(entries.toSorted(([left], [right]) => (left < right ? -1 : 1)));
}

export function footprintOf(subject: Subject): Footprint {
  const { name, source, contentHash, abilities } = subject;
  const footprint: Footprint = { name, source, hash: contentHash };
  for (const [kind, list] of Object.entries(ABILITY_LISTS)) {
    const values = new Set(abilities.filter((ability) => ability.kind === kind).map(({ value }) => value));
    if (values.size > 0) footprint[list] = [...values].sort();
  }
  const findings = recordedFindings(subject).map(({ fingerprint, rule, file }): [string, string] => [
    shortHash(fingerprint),
    `${rule} in ${file}`,
  ]);
  const files = Object.entries(subject.files).map(([path, hash]): [string, string] => [path, shortHash(hash)]);
  if (findings.length > 0) footprint.findings = sortedRecord(findings);
  if (files.length > 0) footprint.files = sortedRecord(files);
  return footprint;
}
