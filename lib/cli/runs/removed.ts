import type { Drift, SubjectKind } from "@/lib/model/oversight";
import { bareDrift } from "@/lib/policy/drift";
import type { Lock } from "@/lib/policy/lock";
import type { Baseline } from "../gate/baseline";
import type { Outcome } from "../gate/outcome";
import { INSTALLED_PLACE, isAtOrBelow, joinPaths, lockKeyOf } from "../places";
import type { Survey } from "./survey";

const KINDS: SubjectKind[] = ["skill", "plugin"];

/** The source's own path for a key of the lock. Undefined where this run did not look there. */
type Reach = (key: string, name: string) => string | undefined;

function below(base: string, folder: string): string | undefined {
  return isAtOrBelow(base, folder) ? folder.slice(base.length).replace(/^\//, "") : undefined;
}

async function installedReach(): Promise<Reach> {
  const [{ thisComputer }, { isInProjectRoot, userRoots }, { pluginStores }] = await Promise.all([
    import("@/lib/sources/installed/computer"),
    import("@/lib/sources/installed/skill-roots"),
    import("@/lib/sources/installed/plugin-records"),
  ]);
  const computer = thisComputer();
  const folders = [...userRoots(computer).map(({ folder }) => folder), ...pluginStores(computer)];
  const bases = folders.map((folder) => lockKeyOf(INSTALLED_PLACE, folder));
  return (key) => {
    const isSearched = bases.some((base) => isAtOrBelow(base, key)) || (key.startsWith("./") && isInProjectRoot(key));
    return isSearched ? key.replace(/^\.\//, "") : undefined;
  };
}

/** A link to one folder of a repository, or a command that names one skill, says nothing about the others. */
async function fetchedReach(target: string, source: string): Promise<Reach> {
  const { path = "", skills = ["*"] } = (await import("@/lib/sources/parse-source")).parseSource(target);
  return (key, name) => {
    const folder = below(source, key);
    const isAsked =
      folder !== undefined && isAtOrBelow(path, folder) && (skills.includes("*") || skills.includes(name));
    return isAsked ? folder : undefined;
  };
}

async function reachOf({ target, place, source }: Survey): Promise<Reach> {
  if (target === null) return installedReach();
  if (source !== undefined && target !== "-") return fetchedReach(target, source);
  const base = lockKeyOf(place, "", source);
  return (key) => below(base, key);
}

/** What the lock has within the run's reach and the run did not find, by its key. */
export async function removedFromLock(
  lock: Lock,
  survey: Survey,
  outcomes: Outcome[],
): Promise<{ key: string; drift: Drift }[]> {
  const { place, listing, source } = survey;
  const reach = await reachOf(survey);
  const present = {
    skill: new Set(listing.skills.map(({ path }) => lockKeyOf(place, path, source))),
    plugin: new Set(outcomes.filter(({ kind }) => kind === "plugin").map(({ lockKey }) => lockKey)),
  };
  return KINDS.flatMap((kind) =>
    [...lock[kind]].flatMap(([key, { name }]) => {
      const folder = present[kind].has(key)
        ? undefined
        : reach(kind === "plugin" ? key.replace(`#${name}`, "") : key, name);
      if (folder === undefined || !survey.includes(folder, kind)) return [];
      return { key, drift: bareDrift({ kind, name, path: joinPaths(place.fromHere, folder), change: "removed" }) };
    }),
  );
}

export function removedFromBaseline({ subjects }: Baseline, survey: Survey, outcomes: Outcome[]): Drift[] {
  const { place, listing } = survey;
  const matched = new Set(outcomes.map(({ known }) => known));
  const listed = new Set(listing.skills.map(({ path }) => path));
  return subjects.flatMap((known) => {
    const folder = matched.has(known) ? undefined : below(place.fromRepository, known.folder);
    if (folder === undefined || (known.kind === "skill" && listed.has(folder)) || !survey.includes(folder, known.kind))
      return [];
    return bareDrift({ ...known, path: joinPaths(place.fromHere, folder), change: "removed" });
  });
}
