import type { SkillListing } from "@/lib/model/package";
import { DISCOVERIES } from "./discovery/discoveries";
import { selectSkills, type Scope } from "./discovery/select-skills";
import type { FetchContext } from "./fetch-context";
import { differencesInSource } from "./installers/skills-differences";
import { listingOf, type Snapshot } from "./snapshot";
import type { SourceRequest } from "./source";

export async function findInSnapshot(
  snapshot: Snapshot,
  request: SourceRequest,
  scope: Scope,
  { control }: FetchContext,
): Promise<SkillListing> {
  const selection = await selectSkills(snapshot.tree, request, scope, snapshot.origin.label);
  if (request.installer === "skills") selection.notes.push(...differencesInSource(snapshot, request));
  return listingOf(snapshot, selection, { leaveOut: DISCOVERIES[request.installer].leaveOut, signal: control.signal });
}
