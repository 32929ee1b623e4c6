import path from "node:path";
import { isSkillbentoError, SkillbentoError } from "@/lib/model/errors";
import type { SubjectKind } from "@/lib/model/oversight";
import type { Origin, SkillListing } from "@/lib/model/package";
import { isExcluded } from "@/lib/policy/apply-rules";
import { sourceOfOrigin } from "@/lib/policy/source-address";
import type { TeamRules } from "@/lib/policy/team-rules";
import { linkTargets } from "@/lib/sources/disk/link-targets";
import { contains } from "@/lib/sources/disk/read-folder";
import type { Inventory } from "@/lib/sources/installed";
import { thisComputer } from "@/lib/sources/installed/computer";
import type { Gate, GateFlags } from "../gate/gate";
import { folderOnDisk, INSTALLED_PLACE, placeOf, spellingsOf, type Place } from "../places";
import type { Session } from "../session";
import { chooseOne, findSkills, oneTarget } from "../targets";
import { usageError } from "../user-files";

/** What an audit is about to check. */
export interface Survey {
  target: string | null;
  place: Place;
  /** Less what the rules and `--changed-since` leave out. */
  listing: SkillListing;
  /** Where it was fetched from. */
  source?: string;
  /** The folders that the rules left out. */
  excluded: string[];
  /** Whether a folder of the source is to be checked, whether or not it still exists. */
  includes(folder: string, kind: SubjectKind): boolean;
  inventory?: Inventory;
}

/** Null stands for `--installed`. */
export function targetOf(words: string[], { installed }: GateFlags, command: string): string | null {
  if ((words.length === 0) === Boolean(installed)) return installed ? null : oneTarget(words);
  throw usageError(`Give either a path or link to ${command}, such as \`skillbento ${command} .\`, or --installed.`);
}

/**
 * A folder that is asked for by name is checked, whatever `exclude` says. So is one that a link leads to from outside
 * the excluded folders, since an agent would load it through that link.
 */
export function exclusionIn(place: Place, rules: TeamRules): (folder: string) => boolean {
  const matches = (folder: string): boolean => isExcluded(rules, ...spellingsOf(place, folder));
  if (!rules.exclude?.length || matches("")) return () => false;
  const root = place.kind === "folder" ? place.onDisk : undefined;
  if (root === undefined) return matches;
  const targets = linkTargets(root, matches);
  const isLinked = (whole: string): boolean =>
    targets.some((target) => contains(target, whole) || path.dirname(target) === whole);
  return (folder) => matches(folder) && !isLinked(path.join(root, folder));
}

async function touchedIn(place: Place, ref: string | undefined): Promise<Survey["includes"]> {
  if (ref === undefined) return () => true;
  if (place.kind !== "folder" || place.onDisk === undefined) throw usageError("--changed-since needs a local folder.");
  const hasChanged = await (await import("./changed-since")).changesSince(ref, place.onDisk);
  return (folder, kind) => hasChanged(folderOnDisk(place, folder) ?? "", kind);
}

async function findAll({ engine, progress }: Session, target: string | null): Promise<SkillListing | Inventory> {
  if (target !== null) return findSkills(engine, target, "all", { onProgress: progress.onProgress });
  return (await import("@/lib/sources/installed")).findInstalledSkills(thisComputer());
}

function allExcludedError({ file }: TeamRules): SkillbentoError {
  return new SkillbentoError("no-skill", 422, `Nothing is left to check: ${file} excludes every skill here.`);
}

export async function survey(session: Session, target: string | null, gate: Gate, flags: GateFlags): Promise<Survey> {
  const place = target === null ? INSTALLED_PLACE : placeOf(target);
  // Where something is compared with an earlier state, the last skill's going is a result and no error.
  const mayBeEmpty = place.kind !== "fetched" && (gate.lock !== undefined || flags.changedSince !== undefined);
  const found = await findAll(session, target).catch((error: unknown): SkillListing => {
    if (!mayBeEmpty || !isSkillbentoError(error) || error.code !== "no-skill") throw error;
    const origin: Origin = { kind: "local", label: target ?? "Installed skills", isDefaultHead: false, notes: [] };
    return { origin, skills: [] };
  });
  const [isLeftOut, isTouched] = [exclusionIn(place, gate.rules), await touchedIn(place, flags.changedSince)];
  const includes: Survey["includes"] = (folder, kind) => !isLeftOut(folder) && isTouched(folder, kind);
  const { skills, plugins = [] } = flags.skill === undefined ? found : { skills: [chooseOne(found, flags.skill)] };
  const folders = [...new Set([...skills, ...plugins].map(({ path }) => path))];
  const excluded = folders.filter(isLeftOut);
  if (excluded.length === folders.length && !mayBeEmpty) throw allExcludedError(gate.rules);
  return {
    target,
    place,
    listing: {
      origin: found.origin,
      skills: skills.filter(({ path }) => includes(path, "skill")),
      plugins: plugins.filter(({ path }) => includes(path, "plugin")),
    },
    source: sourceOfOrigin(found.origin),
    excluded,
    includes,
    inventory: "installations" in found ? found : undefined,
  };
}
