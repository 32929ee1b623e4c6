import type { SkillListing } from "@/lib/model/package";
import { DISCOVERIES } from "./discovery/discoveries";
import { namesIn, selectSkills, type Scope } from "./discovery/select-skills";
import type { FetchContext } from "./fetch-context";
import { differencesInSource } from "./installers/skills-differences";
import { byPath, installingPlugins, placeAt, pluginsIn } from "./plugin-search/find-plugins";
import { foundPlugin } from "./plugin-search/found-plugin";
import { listingOf, type Snapshot } from "./snapshot";
import type { SourceRequest } from "./source";

export async function findInSnapshot(
  snapshot: Snapshot,
  request: SourceRequest,
  scope: Scope,
  { control }: FetchContext,
): Promise<SkillListing> {
  const { tree, origin } = snapshot;
  const base = tree.folderAt(request.source.path ?? "");
  const isExtension = request.installer === "gemini-extension";
  const wantsPlugins = base !== null && (isExtension || (scope === "all" && namesIn(request).length === 0));
  const withPlugins = async (listing: SkillListing): Promise<SkillListing> => {
    if (!wantsPlugins) return listing;
    if (!isExtension) return { ...listing, plugins: await pluginsIn(tree, base, listing.skills) };
    return installingPlugins(listing, [foundPlugin(await placeAt(tree, base, byPath(listing.skills)))]);
  };

  if (wantsPlugins && tree.skillFoldersUnder(base).length === 0) {
    const listing = await withPlugins({ origin, skills: [] });
    if (listing.plugins?.length) return listing;
  }
  const selection = await selectSkills(tree, request, scope, origin.label);
  if (request.installer === "skills") selection.notes.push(...differencesInSource(snapshot, request));
  const { leaveOut } = DISCOVERIES[request.installer];
  return withPlugins(listingOf(snapshot, selection, { leaveOut, signal: control.signal }));
}
