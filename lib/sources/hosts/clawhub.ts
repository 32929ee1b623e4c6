import { SkillbentoError } from "@/lib/model/errors";
import type { Origin, SkillListing } from "@/lib/model/package";
import type { Scope } from "../discovery/select-skills";
import { FILE_LIMITS } from "../download-limits";
import type { FetchContext, PinnedTree } from "../fetch-context";
import { findInSnapshot } from "../find-in-snapshot";
import { canonicalHistoryKey } from "../history-key";
import { shellCommand } from "../install-command";
import { checkedRef, folderOf, repositoryOn } from "../parse/segments";
import { firstOf, getBytes, isWithheld, notFoundError, parseJson, unexpectedReplyError } from "../replies";
import { type Note, type SourceRequest } from "../source";
import { FileTree, type TreeEntry } from "../tree/file-tree";
import { loneMainFile, ONLY_MAIN_FILE } from "../tree/lone-main-file";
import { CLAWHUB, fetchDetails, handOffSchema, queryOf, readRefusal, type ClawhubPackage } from "./clawhub-api";
import { download } from "./download";
import { openGithub } from "./github";
import { indexedSkills } from "./well-known";
import { fetchIndex } from "./well-known-index";

/** ClawHub adds `_meta.json` to its zips, keeps no file modes, and takes `skills.md` for the main file. */
function asPublished(tree: FileTree): FileTree {
  const entries = new Map<string, TreeEntry>();
  for (const [path, entry] of tree.entries) {
    if (path !== "_meta.json") entries.set(path, entry.kind === "file" ? { ...entry, executable: undefined } : entry);
  }
  const plural = tree.skillFolders.has("")
    ? undefined
    : [...entries].find(([path]) => path.toLowerCase() === "skills.md");
  if (plural) entries.set("SKILL.md", plural[1]).delete(plural[0]);
  return new FileTree(entries);
}

function originOf({ registry, slug, owner, version }: ClawhubPackage, isLatest: boolean, notes: Note[]): Origin {
  const name = owner ? `${owner}/${slug}` : slug;
  const isClawhub = registry === CLAWHUB;
  const command = ["clawhub", "install", name, ...(isClawhub ? [] : ["--registry", registry])];
  const page = isClawhub && owner ? `${CLAWHUB}/${owner}/skills/${slug}` : undefined;
  return {
    kind: "clawhub",
    label: `${name} on ${isClawhub ? "ClawHub" : new URL(registry).host}`,
    url: page,
    ref: version,
    installCommand: shellCommand("npx", ...command, ...(version ? ["--version", version] : [])),
    checkAgainInput: page ?? command.join(" "),
    // A bare slug can pass to another owner, so it is no basis for a history.
    historyKey: page && canonicalHistoryKey(`clawhub.ai/${name}`),
    isDefaultHead: isLatest,
    notes,
  };
}

export async function findOnClawhub(
  request: SourceRequest,
  scope: Scope,
  context: FetchContext,
): Promise<SkillListing> {
  const { http, cache, control } = context;
  const { source } = request;
  const slug = source.skills?.[0] ?? "";
  const registry = source.url ?? CLAWHUB;
  const { host } = new URL(registry);
  control.onProgress?.({ step: "fetch", message: `Downloading ${slug} from ${host}` });
  const details = await fetchDetails({ registry, slug, owner: source.owner }, context);
  const latest = details?.latestVersion?.version ?? details?.skill?.tags?.latest;
  const asked = source.ref === "latest" ? undefined : source.ref;
  const { owner, version } = { owner: source.owner ?? details?.owner?.handle, version: asked ?? latest };
  const { isMalwareBlocked, isSuspicious } = details?.moderation ?? {};
  const flag = {
    code: "registry-warning",
    message: `ClawHub's moderation marks this skill as ${isMalwareBlocked ? "malware" : "suspicious"}.`,
  };
  const notes = [...request.notes, ...(isMalwareBlocked || isSuspicious ? [flag] : [])];
  const origin = originOf({ registry, slug, owner, version }, !asked || asked === latest, notes);
  const whole: SourceRequest = { source: { host: "clawhub" }, installer: "link", notes: [] };

  async function fromGithub(reply: Uint8Array): Promise<SkillListing> {
    const handOff = parseJson(reply, handOffSchema);
    if (!handOff) throw unexpectedReplyError(host, "sent something other than the skill");
    const place = {
      ...repositoryOn("github", handOff.repo.split("/")),
      ref: checkedRef(handOff.commit),
      path: folderOf(handOff.path ?? ""),
    };
    const note = {
      code: "hosted-on-github",
      message: `ClawHub serves this skill from ${place.owner}/${place.repo} on GitHub.`,
    };
    const onGithub: SourceRequest = { source: place, installer: "link", notes: [...notes, note] };
    try {
      const opened = await openGithub(onGithub, context);
      return await findInSnapshot(opened.snapshot, opened.request, scope, context);
    } catch (error) {
      const archive = isWithheld(error) && handOff.archiveUrl ? await download(handOff.archiveUrl, context) : null;
      if (!archive || archive.file) throw error;
      const pinned = { ...origin, commit: place.ref, digest: archive.digest, notes: onGithub.notes };
      return findInSnapshot({ tree: archive.tree, origin: pinned }, onGithub, scope, context);
    }
  }

  async function fromZip(): Promise<SkillListing | null> {
    const url = `${registry}/api/v1/download${queryOf({ slug, ownerHandle: owner, version })}`;
    const isPinned = Boolean(details && owner && version);
    let pinned: PinnedTree | undefined = isPinned && !asked ? cache.get(url) : undefined;
    if (!pinned) {
      const found = await download(url, context);
      const refusal = found ? null : await readRefusal(url, context);
      if (refusal) throw refusal;
      if (!found) return null;
      if (found.file) return fromGithub(found.file);
      pinned = { ...found, tree: asPublished(found.tree) };
      if (isPinned) cache.set(url, pinned);
    }
    return findInSnapshot({ tree: pinned.tree, origin: { ...origin, digest: pinned.digest } }, whole, scope, context);
  }

  async function fromPage(): Promise<SkillListing | null> {
    const index = origin.url && !asked ? await fetchIndex(origin.url, context) : null;
    const [skill] = index ? indexedSkills(origin.url ?? "", index, [], context) : [];
    if (!skill) return null;
    const loaded = await skill.load();
    return {
      origin,
      skills: [
        {
          name: skill.name,
          path: "",
          load: async () => ({ ...loaded, path: "", origin: { ...origin, digest: loaded.origin.digest } }),
        },
      ],
    };
  }

  async function fromMainFile(): Promise<SkillListing | null> {
    const url = `${registry}/api/v1/skills/${slug}/file${queryOf({ path: "SKILL.md", ownerHandle: owner, version })}`;
    const bytes = await getBytes(http, url, { ...FILE_LIMITS, signal: control.signal });
    return (
      bytes &&
      findInSnapshot(
        { tree: new FileTree(loneMainFile(bytes)), origin: { ...origin, notes: [...notes, ONLY_MAIN_FILE] } },
        whole,
        scope,
        context,
      )
    );
  }

  const listing = await firstOf([fromZip, fromPage, fromMainFile]);
  if (listing) return listing;
  if (isMalwareBlocked)
    throw new SkillbentoError(
      "blocked-by-registry",
      422,
      "ClawHub has blocked this skill as malware. Do not install it.",
    );
  throw notFoundError(`${origin.label}${asked ? `, version ${asked} (which may have been deleted),` : ""}`);
}
