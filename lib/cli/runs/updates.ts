import { isDeepStrictEqual } from "node:util";
import pLimit from "p-limit";
import type { Engine } from "@/lib/engine/engine";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import { messageOf } from "@/lib/model/errors";
import type { Update } from "@/lib/model/oversight";
import type { SkillListing, SkillPackage } from "@/lib/model/package";
import { applyRules } from "@/lib/policy/apply-rules";
import { bareDrift, driftOf } from "@/lib/policy/drift";
import { footprintOf } from "@/lib/policy/footprint";
import { skillSubject, type Subject } from "@/lib/policy/subject";
import type { TeamRules } from "@/lib/policy/team-rules";
import type { Inventory } from "@/lib/sources/installed";
import { asInstalled } from "@/lib/sources/installed/as-installed";
import type { InstallRecord } from "@/lib/sources/installed/install-record";
import { isAtOrBelow } from "../places";
import type { Session } from "../session";
import { chooseOne, findSkills } from "../targets";
import { readPlugins } from "./plugin-subjects";

const SOURCES_AT_ONCE = 4;

/** What is installed, and what would take its place. One of the two is missing where a plugin gains or loses a skill. */
type Succession = { before: Subject; after?: Subject } | { before?: undefined; after: Subject };

/** One thing that an installer updates as a whole: a skill, or a plugin with its skills. */
interface Installed {
  subject: Subject;
  skills: Subject[];
  record?: InstallRecord;
}

async function subjectOf(engine: Engine, skill: SkillPackage): Promise<Subject> {
  return skillSubject((await engine.evaluatePackage(skill, { ...DEFAULT_OPTIONS, lookup: false })).evaluation);
}

/** The fetched plugin has its marketplace's entry and the installed copy has not, so their own hashes never agree. */
async function pluginSuccession(engine: Engine, before: Subject, listing: SkillListing): Promise<Succession> {
  const found = listing.plugins?.[0] ?? listing.skills[0]?.plugin;
  const after = (await readPlugins(engine, { ...listing, plugins: found ? [found] : [] }))[0]?.subject;
  if (after === undefined) throw new Error("Its source no longer holds this plugin.");
  const isSame = isDeepStrictEqual(before.files, after.files) && after.abilities.length <= before.abilities.length;
  return { before, after: isSame ? before : after };
}

async function successions(
  engine: Engine,
  inventory: Inventory,
  { subject, skills, record }: Required<Installed>,
  listing: SkillListing,
): Promise<Succession[]> {
  if (subject.kind === "skill") {
    const fetched = await chooseOne(listing, listing.skills.length > 1 ? subject.name : undefined).load();
    const onDisk = await inventory.skills.find(({ path }) => path === subject.path)?.load();
    return [
      { before: subject, after: await subjectOf(engine, onDisk ? asInstalled(fetched, onDisk, record) : fetched) },
    ];
  }
  const later: Subject[] = [];
  for (const skill of listing.skills) later.push(await subjectOf(engine, await skill.load()));
  return [
    await pluginSuccession(engine, subject, listing),
    ...skills.map((before) => ({ before, after: later.find(({ name }) => name === before.name) })),
    ...later
      .filter((after) => !skills.some(({ name }) => name === after.name))
      .map((after) => ({ after: { ...after, path: subject.path } })),
  ];
}

/** What would fail after the update and does not fail now. The source is the same before and after. */
function objectionsTo(after: Subject, before: Subject | undefined, rules: TeamRules): string[] {
  const old = new Set(before && applyRules(before, rules).problems.map(({ fingerprint }) => fingerprint));
  return applyRules(after, rules)
    .problems.filter(({ fails, fingerprint }) => fails && !old.has(fingerprint))
    .map(({ title, file, line }) => `${title} (${file}:${line}).`);
}

function updateOf(succession: Succession, rules: TeamRules): Update {
  const { before } = succession;
  const { kind, name, path } = succession.before ?? succession.after;
  if (succession.after === undefined) {
    return { kind, name, path, status: "changed", drift: bareDrift({ kind, name, path, change: "removed" }) };
  }
  const after = { ...succession.after, path, source: undefined };
  const drift = driftOf(before && footprintOf(before), after, path);
  if (drift === undefined) return { kind, name, path, status: "current" };
  return { kind, name, path, status: "changed", drift, objections: objectionsTo(after, before, rules) };
}

function groupByInstall(subjects: Subject[], { records }: Inventory): Installed[] {
  const plugins = subjects.filter(({ kind }) => kind === "plugin");
  const holderOf = ({ kind, path }: Subject): Subject | undefined =>
    kind === "skill" ? plugins.find((plugin) => isAtOrBelow(plugin.path, path)) : undefined;
  return subjects
    .filter((subject) => holderOf(subject) === undefined)
    .map((subject) => ({
      subject,
      skills: subject.kind === "plugin" ? subjects.filter((other) => holderOf(other) === subject) : [],
      record: records.get(subject.path),
    }));
}

/** Fetches each recorded source and compares it with what is installed. Nothing on the disk changes. */
export async function findUpdates(
  { engine, progress }: Session,
  inventory: Inventory,
  subjects: Subject[],
  rules: TeamRules,
): Promise<Update[]> {
  async function updatesOf({ subject, skills, record }: Installed): Promise<Update[]> {
    const { kind, name, path } = subject;
    if (record?.update === undefined) return [{ kind, name, path, status: "unknown" }];
    progress.onProgress({ step: "fetch", message: `Looking for an update of ${name}` });
    try {
      const listing = await findSkills(engine, record.update, "installer", {});
      const found = await successions(engine, inventory, { subject, skills, record }, listing);
      return found.map((succession) => updateOf(succession, rules));
    } catch (error) {
      return [{ kind, name, path, status: "failed", error: messageOf(error) }];
    }
  }

  const limit = pLimit(SOURCES_AT_ONCE);
  return (
    await Promise.all(groupByInstall(subjects, inventory).map((installed) => limit(updatesOf, installed)))
  ).flat();
}
