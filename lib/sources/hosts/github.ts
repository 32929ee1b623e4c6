import * as z from "zod";
import type { HttpClient } from "@/lib/net/http-client";
import { ARCHIVE_LIMITS, FILE_LIMITS } from "../download-limits";
import type { FetchContext } from "../fetch-context";
import { openRepository, type OpenedSource } from "../git/open-repository";
import { advertiseRefs, type FileList, type GitRemote } from "../git/remote";
import { encodePath, encodeSegment } from "../install-command";
import { percentDecoded } from "../parse/segments";
import { isFound, notFoundError, orNull, parseJson } from "../replies";
import { quoted, type Installer, type Note, type SourceRequest } from "../source";
import { joinPath } from "../tree/paths";
import { createGithubApi, type GithubApi } from "./github-api";

/** The installers that prefer a repository's latest release to its default branch. */
const INSTALL_RELEASES: Partial<Record<Installer, string>> = { gh: "gh", "gemini-extension": "Gemini CLI" };
const RELEASE_ATTACHMENT: Note = {
  code: "release-attachment",
  message: "If the release has an archive attached, Gemini CLI installs that archive, which was not checked.",
};

const repositorySchema = z.object({ private: z.boolean().optional(), default_branch: z.string().optional() });
const commitSchema = z.object({ sha: z.string().regex(/^[\da-f]{40}$/) });
const treeSchema = z.object({
  truncated: z.boolean().optional(),
  tree: z.array(
    z.object({
      path: z.string(),
      mode: z.string().catch("100644"),
      type: z.string(),
      sha: z.string().catch(""),
      size: z.number().optional(),
    }),
  ),
});

async function listTree(
  api: GithubApi,
  path: string,
  revision: string,
  folder: string,
  signal?: AbortSignal,
): Promise<FileList | null> {
  const treeAt = (id: string, query = ""): Promise<z.infer<typeof treeSchema> | null> =>
    api.json(`repos/${path}/git/trees/${encodeSegment(id)}${query}`, treeSchema, signal);
  let id = revision;
  for (const segment of folder.split("/").filter(Boolean)) {
    const child = (await treeAt(id))?.tree.find((entry) => entry.path === segment && entry.type === "tree");
    if (!child) return null;
    id = child.sha;
  }
  const listing = await treeAt(id, "?recursive=1");
  if (!listing) return null;
  const files = listing.tree
    .filter(({ type }) => type !== "tree")
    .map(({ path: inner, mode, sha, size }) => ({ path: joinPath(folder, inner), mode, size, blobId: sha }));
  return { files, isComplete: !listing.truncated };
}

/**
 * The operator's token may see private repositories, so it is used for content only once the repository is known to
 * be public: because GitHub says so, or because it has answered without the token.
 */
async function connect(http: HttpClient, path: string, signal?: AbortSignal): Promise<GitRemote> {
  let mayUseToken = true;
  const api = createGithubApi(http, () => mayUseToken);
  const known = http.hasGithubToken ? await api.json(`repos/${path}`, repositorySchema, signal) : null;
  if (known?.private) throw notFoundError(`The repository ${path}`);
  const isSaidPublic = known?.private === false;
  mayUseToken = isSaidPublic;
  const proven = <Result>(result: Result): Result => {
    mayUseToken ||= result !== null;
    return result;
  };

  return {
    kind: "github",
    host: "github.com",
    path,
    advertise: async (onlyHead, signal) =>
      proven(await advertiseRefs(api.get, `https://github.com/${path}`, onlyHead, { signal })),
    commitOf: async (ref, signal) =>
      (await api.json(`repos/${path}/commits/${encodeSegment(ref)}`, commitSchema, signal))?.sha ?? null,
    defaultBranch: async (signal) =>
      (known ?? (await api.json(`repos/${path}`, repositorySchema, signal)))?.default_branch ?? null,
    async streamArchive(revision, read, signal) {
      const url = `https://codeload.github.com/${path}/tar.gz/${encodePath(revision)}`;
      const options = { ...ARCHIVE_LIMITS, signal, withGithubToken: isSaidPublic && api.sendsToken() };
      return proven(await http.stream(url, options, async (reply) => (isFound(reply) ? read(reply.body) : null)));
    },
    list: (revision, folder, signal) => listTree(api, path, revision, folder, signal),
    async readFile(revision, file) {
      const reply = await api.get(
        `https://raw.githubusercontent.com/${path}/${encodePath(`${revision}/${file.path}`)}`,
        FILE_LIMITS,
      );
      return isFound(reply) ? reply.body : null;
    },
    pageUrl: (revision, folder = "") =>
      `https://github.com/${path}${revision ? `/tree/${encodePath(joinPath(revision, folder))}` : ""}`,
  };
}

/** The tag of the latest release; null when there is none; undefined when GitHub would not say. */
async function latestRelease(http: HttpClient, path: string, signal?: AbortSignal): Promise<string | null | undefined> {
  // The web page's redirect costs no quota.
  const page = await orNull(
    http.get(`https://github.com/${path}/releases/latest`, { maxBytes: 1, truncate: true, retries: 0, signal }),
  );
  const [, isList, tag] = /\/releases(?:(\/?$)|\/tag\/(.+))/.exec(page?.url ?? "") ?? [];
  if (tag) return percentDecoded(tag);
  if (isList !== undefined) return null;
  // Without the token, or an error message could name a private repository's release.
  const reply = await orNull(http.get(`https://api.github.com/repos/${path}/releases/latest`, { retries: 0, signal }));
  if (reply?.status === 404) return null;
  return reply?.status === 200 ? parseJson(reply.body, z.object({ tag_name: z.string() }))?.tag_name : undefined;
}

export async function openGithub(request: SourceRequest, context: FetchContext): Promise<OpenedSource> {
  const { http, control } = context;
  const open = (asked: SourceRequest): Promise<OpenedSource> =>
    openRepository((path) => connect(http, path, control.signal), asked, context);
  const { source, installer, notes } = request;
  const client = INSTALL_RELEASES[installer];
  if (!client || source.ref) return open(request);

  const tag = await latestRelease(http, `${source.owner}/${source.repo}`, control.signal);
  if (tag === null) return open(request);
  const habit = `${client} installs the latest release`;
  const note = tag
    ? { code: "latest-release", message: `${habit}, so ${quoted(tag)} was checked and not the default branch.` }
    : {
        code: "release-unknown",
        message: `${habit}, but GitHub did not say which that is. The default branch was checked.`,
      };
  const attachment = tag && installer === "gemini-extension" ? [RELEASE_ATTACHMENT] : [];
  return open({ ...request, source: { ...source, ref: tag }, notes: [...notes, note, ...attachment] });
}
