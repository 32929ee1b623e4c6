import * as z from "zod";
import { SkillbentoError } from "@/lib/model/errors";
import type { Origin, SkillListing } from "@/lib/model/package";
import type { Scope } from "../discovery/select-skills";
import { FILE_LIMITS } from "../download-limits";
import type { FetchContext, PinnedTree } from "../fetch-context";
import { findInSnapshot } from "../find-in-snapshot";
import { canonicalHistoryKey } from "../history-key";
import { shellCommand } from "../install-command";
import { checkedRef, folderOf, repositoryOn } from "../parse/segments";
import {
  firstOf,
  getBytes,
  isFound,
  isRouteFault,
  isWithheld,
  notFoundError,
  parseJson,
  unexpectedReplyError,
} from "../replies";
import { someOf, type Note, type SourceRequest } from "../source";
import { FileTree } from "../tree/file-tree";
import { loneMainFile, ONLY_MAIN_FILE } from "../tree/lone-main-file";
import { download } from "./download";
import { openGithub } from "./github";
import { indexedSkills } from "./well-known";
import { fetchIndex } from "./well-known-index";

const SITE = "https://clawhub.ai";
const word = z
  .string()
  .regex(/^\w[\w.+-]{0,99}$/)
  .optional()
  .catch(undefined);
const detailsSchema = z.object({
  skill: z
    .object({ tags: z.object({ latest: word }).nullish().catch(null) })
    .nullish()
    .catch(null),
  latestVersion: z.object({ version: word }).nullish().catch(null),
  owner: z.object({ handle: word }).nullish().catch(null),
  moderation: z
    .object({ isSuspicious: z.boolean().optional(), isMalwareBlocked: z.boolean().optional() })
    .nullish()
    .catch(null),
});
const ambiguitySchema = z.object({ matches: z.array(z.object({ ownerHandle: word })) });
const handOffSchema = z.object({
  sourceRef: z.literal("public-github"),
  repo: z.string(),
  commit: z.string(),
  path: z.string().nullish(),
  archiveUrl: z.url().optional().catch(undefined),
});

interface Package {
  slug: string;
  owner?: string;
  version?: string;
}

function queryOf(fields: Record<string, string | undefined>): string {
  const query = new URLSearchParams(
    Object.entries(fields).filter((field): field is [string, string] => field[1] !== undefined),
  );
  return query.size > 0 ? `?${query}` : "";
}

function ambiguousSlugError(slug: string, body: Uint8Array): SkillbentoError {
  const names = (parseJson(body, ambiguitySchema)?.matches ?? []).flatMap(({ ownerHandle }) =>
    ownerHandle ? `@${ownerHandle}/${slug}` : [],
  );
  const choices = names.length > 0 ? `: ${someOf(names)}` : `, as in "@owner/${slug}"`;
  return new SkillbentoError(
    "ambiguous-slug",
    422,
    `Several ClawHub owners have a skill "${slug}". Name the owner${choices}.`,
  );
}

async function fetchDetails(
  { slug, owner }: Package,
  { http, control }: FetchContext,
): Promise<z.infer<typeof detailsSchema> | null> {
  try {
    const reply = await http.get(`${SITE}/api/v1/skills/${slug}${queryOf({ ownerHandle: owner })}`, {
      signal: control.signal,
    });
    if (reply.status === 409) throw ambiguousSlugError(slug, reply.body);
    return isFound(reply) ? parseJson(reply.body, detailsSchema) : null;
  } catch (error) {
    // The download works without the details, and its own failure says as much as this one.
    if (isRouteFault(error)) return null;
    throw error;
  }
}

/** ClawHub adds `_meta.json` to its zips, and takes `skills.md` for the main file. */
function asPublished(tree: FileTree): FileTree {
  const entries = new Map([...tree.entries].filter(([path]) => path !== "_meta.json"));
  const plural = tree.skillFolders.has("")
    ? undefined
    : [...entries].find(([path]) => path.toLowerCase() === "skills.md");
  if (plural) entries.set("SKILL.md", plural[1]).delete(plural[0]);
  return new FileTree(entries);
}

function originOf({ slug, owner, version }: Package, isLatest: boolean, notes: Note[]): Origin {
  const name = owner ? `${owner}/${slug}` : slug;
  const page = owner ? `${SITE}/${owner}/skills/${slug}` : undefined;
  return {
    kind: "clawhub",
    label: `${name} on ClawHub`,
    url: page,
    ref: version,
    installCommand: shellCommand("npx", "clawhub", "install", name, ...(version ? ["--version", version] : [])),
    checkAgainInput: page ?? `clawhub install ${slug}`,
    // A bare slug can pass to another owner, so it is no basis for a history.
    historyKey: owner && canonicalHistoryKey(`clawhub.ai/${name}`),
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
  control.onProgress?.({ step: "fetch", message: `Downloading ${slug} from ClawHub` });
  const details = await fetchDetails({ slug, owner: source.owner }, context);
  const latest = details?.latestVersion?.version ?? details?.skill?.tags?.latest;
  const asked = source.ref === "latest" ? undefined : source.ref;
  const { owner, version } = { owner: source.owner ?? details?.owner?.handle, version: asked ?? latest };
  const { isMalwareBlocked, isSuspicious } = details?.moderation ?? {};
  const flag = {
    code: "registry-warning",
    message: `ClawHub's moderation marks this skill as ${isMalwareBlocked ? "malware" : "suspicious"}.`,
  };
  const notes = [...request.notes, ...(isMalwareBlocked || isSuspicious ? [flag] : [])];
  const origin = originOf({ slug, owner, version }, !asked || asked === latest, notes);
  const whole: SourceRequest = { source: { host: "clawhub" }, installer: "link", notes: [] };

  async function fromGithub(reply: Uint8Array): Promise<SkillListing> {
    const handOff = parseJson(reply, handOffSchema);
    if (!handOff) throw unexpectedReplyError("clawhub.ai", "sent something other than the skill");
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
    const url = `${SITE}/api/v1/download${queryOf({ slug, ownerHandle: owner, version })}`;
    const isPinned = Boolean(details && owner && version);
    let pinned: PinnedTree | undefined = isPinned && !asked ? cache.get(url) : undefined;
    if (!pinned) {
      const found = await download(url, context);
      if (!found || found.file) return found?.file ? fromGithub(found.file) : null;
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
    const url = `${SITE}/api/v1/skills/${slug}/file${queryOf({ path: "SKILL.md", ownerHandle: owner, version })}`;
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
