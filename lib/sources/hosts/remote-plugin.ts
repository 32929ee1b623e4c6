import { SkillbentoError } from "@/lib/model/errors";
import type { FoundPlugin } from "@/lib/model/plugin-package";
import type { CatalogEntry, RemotePluginSource } from "../discovery/manifests";
import { pluginSkills } from "../discovery/plugin-skills";
import type { FetchContext } from "../fetch-context";
import type { OpenedSource } from "../git/open-repository";
import { checkedRef, folderOf } from "../parse/segments";
import { parseTarget } from "../parse/target";
import type { EntryReader } from "../plugin-search/catalog-entries";
import { foundPlugin } from "../plugin-search/found-plugin";
import { notFoundError } from "../replies";
import { listingOf } from "../snapshot";
import { quoted, type Note, type SourceRequest } from "../source";
import { joinPath } from "../tree/paths";
import { openDownload } from "./download";
import { openGitSource } from "./git-hosts";
import { digestMismatchError } from "./well-known-skill";

async function openPlugin(name: string, place: RemotePluginSource, context: FetchContext): Promise<OpenedSource> {
  const { source: type, url, repo = url, sha256 } = place;
  const path = folderOf(place.path ?? "");
  if (type === "archive" && url && URL.canParse(url)) {
    const snapshot = await openDownload(url, [], context);
    if (sha256 && snapshot.origin.digest !== `sha256:${sha256.toLowerCase()}`) throw digestMismatchError(name);
    return { snapshot, request: { source: { host: "url", url, path }, installer: "plugin", notes: [] } };
  }
  if (!["github", "url", "git-subdir"].includes(type) || !repo) {
    const cause =
      type === "command"
        ? "is made by running a command, which is never done here"
        : `comes from a source of type ${quoted(type)}, which cannot be fetched`;
    throw new SkillbentoError(
      "unsupported-source",
      422,
      `The plugin ${quoted(name)} ${cause}. Upload its folder instead.`,
    );
  }
  const { source } = parseTarget(repo, { at: "ref", inCommand: true });
  const ref = checkedRef(place.sha ?? place.ref) ?? source.ref;
  const request: SourceRequest = {
    source: { ...source, ref, path: path ?? source.path },
    installer: "plugin",
    notes: [],
  };
  return openGitSource(request, context);
}

/** A plugin whose files live outside its marketplace. Its skills' paths begin with its name. */
export async function remotePlugin(
  entry: CatalogEntry,
  { notes, entryOf }: { notes: Note[]; entryOf: EntryReader },
  context: FetchContext,
): Promise<{ plugin: FoundPlugin; weight: number }> {
  if (typeof entry.source === "string") {
    const message = `The plugin ${quoted(entry.name)} has a relative path, which a catalog that is given by its address cannot resolve. Paste the marketplace's repository instead.`;
    throw new SkillbentoError("unsupported-source", 422, message);
  }
  const { snapshot, request } = await openPlugin(entry.name, entry.source, context);
  const root = snapshot.tree.folderAt(request.source.path ?? "");
  if (root === null) throw notFoundError(`The folder of the plugin ${quoted(entry.name)}`);
  const { name } = entry;
  const candidates = await pluginSkills(snapshot.tree, root, entry);
  const { skills } = listingOf(snapshot, { candidates, notes }, { signal: context.control.signal });
  const named = skills.map((skill) => ({ skill: { ...skill, path: joinPath(name, skill.path) }, folder: skill.path }));
  const plugin = foundPlugin({
    tree: snapshot.tree,
    root,
    name,
    path: joinPath(name, root),
    entry: entryOf(name),
    skills: named,
  });
  return { plugin, weight: snapshot.weight ?? 0 };
}
