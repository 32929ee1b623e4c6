import pLimit from "p-limit";
import { isSkillbentoError, SkillbentoError } from "@/lib/model/errors";
import type { Origin, SkillListing } from "@/lib/model/package";
import type { FoundPlugin } from "@/lib/model/plugin-package";
import { describeSize, MEGABYTE } from "@/lib/model/sizes";
import type { Candidate } from "../discovery/candidates";
import { catalogSchema, readCatalog, type Catalog, type CatalogEntry } from "../discovery/manifests";
import { pluginSkills } from "../discovery/plugin-skills";
import type { Scope } from "../discovery/select-skills";
import type { FetchContext } from "../fetch-context";
import { findInSnapshot } from "../find-in-snapshot";
import type { OpenedSource } from "../git/open-repository";
import { pace } from "../pace";
import { entryReaderOf, readEntries, type EntryReader } from "../plugin-search/catalog-entries";
import { byPath, catalogPlaces, entryRoot, installingPlugins } from "../plugin-search/find-plugins";
import { foundPlugin } from "../plugin-search/found-plugin";
import { getBytes, notFoundError, parseJson } from "../replies";
import { checkSkillCount } from "../skill-limits";
import { listingOf } from "../snapshot";
import { commandDiffers, quoted, someOf, type Note, type SourceRequest } from "../source";
import { remotePlugin } from "./remote-plugin";

/** Each is a download of its own, from hosts that limit us. */
const MAX_REMOTE_PLUGINS = 40;
const MAX_REMOTE_BYTES = 128 * MEGABYTE;
const PARALLEL_PLUGINS = 3;

function chosenPlugins({ plugins }: Catalog, wanted: string[] | undefined): CatalogEntry[] {
  const chosen = wanted ? plugins.filter(({ name }) => wanted.includes(name)) : plugins;
  if (!wanted || chosen.length > 0) return chosen;
  const message = `The marketplace has no plugin ${someOf(wanted)}. Choose one of: ${someOf(
    plugins.map(({ name }) => name),
    8,
  )}.`;
  throw new SkillbentoError("plugin-not-found", 404, message);
}

/** After `@` comes the catalog's own name, which is often not the repository's or the plugin's. */
function notesOnName({ name }: Catalog, { marketplaceNames = [] }: SourceRequest): Note[] {
  const wrong = marketplaceNames.find((written) => written !== name);
  if (name === undefined || wrong === undefined) return [];
  const cause = `this marketplace is named ${quoted(name)}, not ${quoted(wrong)}`;
  return [commandDiffers(`As typed, the command would fail: ${cause}. Put that name after the @.`)];
}

/** Adds the plugins that live elsewhere. One that fails is named, and does not stop the rest. */
async function withRemotePlugins(
  { origin, skills, plugins: local = [] }: SkillListing,
  entries: CatalogEntry[],
  entryOf: EntryReader,
  context: FetchContext,
): Promise<SkillListing> {
  const limit = pLimit(PARALLEL_PLUGINS);
  const failures: { name: string; error: SkillbentoError }[] = [];
  const skipped: string[] = [];
  const commandNotes = origin.notes.filter(({ code }) => code === "command-differs");
  let heldBytes = 0;
  const fetch = async (entry: CatalogEntry, index: number): Promise<FoundPlugin[]> => {
    if (index >= MAX_REMOTE_PLUGINS || heldBytes > MAX_REMOTE_BYTES) {
      skipped.push(entry.name);
      return [];
    }
    try {
      const fetched = await remotePlugin(entry, { notes: commandNotes, entryOf }, context);
      heldBytes += fetched.weight;
      return [fetched.plugin];
    } catch (error) {
      if (!isSkillbentoError(error)) throw error;
      failures.push({ name: entry.name, error });
      return [];
    }
  };
  const remote = (await Promise.all(entries.map((entry, index) => limit(fetch, entry, index)))).flat();
  const all = [...skills, ...remote.flatMap((plugin) => plugin.skills)];
  checkSkillCount(all.length);
  if (local.length + remote.length === 0) {
    const message = "The marketplace holds none of the folders that its catalog names for these plugins.";
    throw failures[0]?.error ?? new SkillbentoError("no-skill", 422, message);
  }

  const notes = failures.map(({ name, error }) => ({
    code: "plugin-not-fetched",
    message: `The plugin ${quoted(name)} is missing here: ${error.message}`,
  }));

  if (skipped.length > 0) {
    const message = `At most ${MAX_REMOTE_PLUGINS} plugins, and ${describeSize(MAX_REMOTE_BYTES)}, are fetched from other repositories at once. Check these by name: ${someOf(skipped)}.`;
    notes.push({ code: "plugin-not-fetched", message });
  }
  const listing = { origin: { ...origin, notes: [...origin.notes, ...notes] }, skills: all };
  return installingPlugins(listing, [...local, ...remote]);
}

/** A marketplace in a repository: the skills of the named plugins, or of all. */
export async function findInMarketplace(
  { snapshot, request }: OpenedSource,
  scope: Scope,
  context: FetchContext,
): Promise<SkillListing> {
  const { tree } = snapshot;
  const base = tree.folderAt(request.source.path ?? "");
  const catalog = base === null ? null : await readCatalog(tree, base);
  if (base === null || !catalog) return findInSnapshot(snapshot, request, scope, context);

  const plugins = chosenPlugins(catalog, request.plugins);
  const candidates = new Map<string, Candidate>();
  const searched = new Set<string>();
  for (const entry of plugins) {
    const root = entryRoot(tree, base, catalog, entry);
    const fresh = root === null ? [] : await pluginSkills(tree, root, entry, { sharesRoot: root === base, searched });
    for (const candidate of fresh) if (!candidates.has(candidate.folder)) candidates.set(candidate.folder, candidate);
    await pace();
  }
  const local = listingOf(
    snapshot,
    { candidates: [...candidates.values()], notes: notesOnName(catalog, request) },
    { signal: context.control.signal },
  );
  const places = await catalogPlaces(tree, base, catalog, plugins, byPath(local.skills));
  return withRemotePlugins(
    { ...local, plugins: places.map(foundPlugin) },
    plugins.filter(({ source }) => typeof source !== "string"),
    await readEntries(tree, base),
    context,
  );
}

/** A catalog file at an address of its own. */
export async function findInCatalogFile(request: SourceRequest, context: FetchContext): Promise<SkillListing> {
  const { source, plugins } = request;
  const url = new URL(source.url ?? "");
  const label = url.host + url.pathname;
  context.control.onProgress?.({ step: "fetch", message: `Reading the marketplace at ${url.host}` });
  const bytes = await getBytes(context.http, url.href, { signal: context.control.signal });
  if (!bytes) throw notFoundError(label);
  const catalog = parseJson(bytes, catalogSchema);
  if (!catalog)
    throw new SkillbentoError(
      "invalid-marketplace",
      422,
      `${label} is not a marketplace catalog: it has no list of plugins. Check the address.`,
    );
  const notes = [...request.notes, ...notesOnName(catalog, request)];
  const origin: Origin = { kind: "url", label, isDefaultHead: false, notes };
  return withRemotePlugins({ origin, skills: [] }, chosenPlugins(catalog, plugins), entryReaderOf(bytes), context);
}
