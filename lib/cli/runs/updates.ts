import pLimit from "p-limit";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import { messageOf } from "@/lib/model/errors";
import type { Update } from "@/lib/model/oversight";
import type { SkillListing } from "@/lib/model/package";
import { applyRules } from "@/lib/policy/apply-rules";
import { driftOf } from "@/lib/policy/drift";
import { footprintOf } from "@/lib/policy/footprint";
import { skillSubject, type Subject } from "@/lib/policy/subject";
import type { TeamRules } from "@/lib/policy/team-rules";
import type { Inventory } from "@/lib/sources/installed";
import { asInstalled } from "@/lib/sources/installed/as-installed";
import type { InstallRecord } from "@/lib/sources/installed/install-record";
import type { Outcome } from "../gate/outcome";
import type { Session } from "../session";
import { chooseOne, findSkills } from "../targets";

const SOURCES_AT_ONCE = 4;
const OPTIONS = { ...DEFAULT_OPTIONS, lookup: false };

/** What would fail after the update and does not fail now. */
function objectionsTo(later: Subject, { problems }: Outcome, rules: TeamRules): string[] {
  const old = new Set(problems.map(({ fingerprint }) => fingerprint));
  return applyRules(later, rules)
    .problems.filter(({ fails, fingerprint }) => fails && !old.has(fingerprint))
    .map(({ title, file, line }) => `${title} (${file}:${line}).`);
}

/** Fetches each recorded source and compares it with what is installed. Nothing on the disk changes. */
export async function findUpdates(
  { engine, progress }: Session,
  inventory: Inventory,
  outcomes: Outcome[],
  rules: TeamRules,
): Promise<Update[]> {
  const listings = new Map<string, Promise<SkillListing>>();

  function fetched(target: string): Promise<SkillListing> {
    const listing = listings.get(target) ?? findSkills(engine, target, "installer", {});
    listings.set(target, listing);
    return listing;
  }

  async function laterSkill({ name, path }: Subject, record: InstallRecord, listing: SkillListing): Promise<Subject> {
    const found = chooseOne(listing, listing.skills.length > 1 ? name : undefined);
    const installed = await inventory.skills.find((skill) => skill.path === path)?.load();
    const later = await found.load();
    const content = installed ? asInstalled(later, installed, record) : later;
    return skillSubject((await engine.evaluatePackage(content, OPTIONS)).evaluation);
  }

  async function updateOf(outcome: Outcome): Promise<Update> {
    const { subject } = outcome;
    const { kind, name, path, source } = subject;
    const record = inventory.records.get(path);
    if (record?.update === undefined || kind === "plugin") return { kind, name, path, status: "unknown" };
    progress.onProgress({ step: "fetch", message: `Looking for an update of ${name}` });
    try {
      const later = { ...(await laterSkill(subject, record, await fetched(record.update))), source };
      const drift = driftOf(footprintOf(subject), later, path);
      if (drift === undefined) return { kind, name, path, status: "current" };
      return { kind, name, path, status: "changed", drift, objections: objectionsTo(later, outcome, rules) };
    } catch (error) {
      return { kind, name, path, status: "failed", error: messageOf(error) };
    }
  }

  const limit = pLimit(SOURCES_AT_ONCE);
  return Promise.all(outcomes.map((outcome) => limit(updateOf, outcome)));
}
