import * as z from "zod";
import type { HttpClient, HttpReply } from "@/lib/net/http-client";
import { ARCHIVE_LIMITS, FILE_LIMITS } from "../download-limits";
import type { FetchContext } from "../fetch-context";
import { openRepository, type OpenedSource } from "../git/open-repository";
import { advertiseRefs, type FileList, type GitRemote, type ListedFile } from "../git/remote";
import { encodePath, encodeSegment } from "../install-command";
import { firstOf, getBytes, isFound, orNull, parseJson } from "../replies";
import type { SourceRequest } from "../source";
import { baseName, joinPath } from "../tree/paths";

const GITLAB = "https://gitlab.com";
const pageSchema = z.array(
  z.object({ id: z.string(), path: z.string(), type: z.string(), mode: z.string().catch("100644") }),
);
/** 100 entries each: enough for any one skill. A larger repository is listed a folder at a time. */
const MAX_PAGES = 25;

/** A private project redirects to the sign-in page. */
const isContent = (reply: HttpReply<unknown>): boolean => isFound(reply) && !reply.url.includes("/users/sign_in");

function nextPage({ headers, url }: HttpReply): string | null {
  const linked = /<([^>]{1,4000})>; ?rel="next"/.exec(headers.link ?? "")?.[1];
  const next = new URL(url);
  // Only the query is taken, as an instance behind a proxy or a mirror may not know its own address.
  if (linked && URL.canParse(linked, url)) next.search = new URL(linked, url).search;
  else if (headers["x-next-page"]) next.searchParams.set("page", headers["x-next-page"]);
  else return null;
  return next.href;
}

async function listTree(http: HttpClient, firstPage: string, signal?: AbortSignal): Promise<FileList | null> {
  const files: ListedFile[] = [];
  let url: string | null = firstPage;
  for (let pages = 0; url !== null && pages < MAX_PAGES; pages++) {
    const reply: HttpReply | null = await orNull(http.get(url, { retries: 1, signal }));
    const page = reply?.status === 200 ? parseJson(reply.body, pageSchema) : null;
    if (!reply || !page) return null;
    for (const { id, path, type, mode } of page) if (type !== "tree") files.push({ path, mode, blobId: id });
    url = nextPage(reply);
  }
  return { files, isComplete: url === null };
}

function connect(http: HttpClient, site: string, path: string): GitRemote {
  const web = `${site}/${path}`;
  const api = `${site}/api/v4/projects/${encodeSegment(path)}`;
  async function json<Shape>(route: string, schema: z.ZodType<Shape>, signal?: AbortSignal): Promise<Shape | null> {
    const bytes = await orNull(getBytes(http, api + route, { retries: 0, timeoutMs: 5_000, signal }));
    return bytes && parseJson(bytes, schema);
  }

  return {
    kind: "gitlab",
    host: new URL(site).host,
    path,
    advertise: (onlyHead, signal) => advertiseRefs(http.get, web, onlyHead, { signal }),
    async commitOf(ref, signal) {
      const schema = z.object({ id: z.string().regex(/^[\da-f]{40}$/) });
      return (await json(`/repository/commits/${encodeSegment(ref)}`, schema, signal))?.id ?? null;
    },
    defaultBranch: async (signal) =>
      (await json("", z.object({ default_branch: z.string() }), signal))?.default_branch ?? null,
    streamArchive(revision, read, signal) {
      const urls = [
        `${api}/repository/archive.tar.gz?${new URLSearchParams({ sha: revision, include_lfs_blobs: "false" })}`,
        `${web}/-/archive/${encodePath(revision)}/${baseName(path)}-${encodePath(revision.replaceAll("/", "-"))}.tar.gz`,
      ];
      const options = { ...ARCHIVE_LIMITS, signal };
      return firstOf(
        urls.map(
          (url) => () => http.stream(url, options, async (reply) => (isContent(reply) ? read(reply.body) : null)),
        ),
      );
    },
    list(ref, folder, signal) {
      const query = new URLSearchParams({
        ref,
        recursive: "true",
        per_page: "100",
        pagination: "keyset",
        ...(folder && { path: folder }),
      });
      return listTree(http, `${api}/repository/tree?${query}`, signal);
    },
    readFile(revision, { path: file, blobId }) {
      const urls = [`${web}/-/raw/${encodePath(`${revision}/${file}`)}`];
      if (blobId) urls.unshift(`${api}/repository/blobs/${encodeSegment(blobId)}/raw`);
      const read = async (url: string): Promise<Uint8Array | null> => {
        const reply = await http.get(url, FILE_LIMITS);
        return isContent(reply) ? reply.body : null;
      };
      return firstOf(urls.map((url) => () => read(url)));
    },
    pageUrl: (revision, folder = "") =>
      revision || site !== GITLAB ? `${web}/-/tree/${encodePath(joinPath(revision ?? "HEAD", folder))}` : web,
  };
}

export function openGitlab(request: SourceRequest, context: FetchContext): Promise<OpenedSource> {
  const site = request.source.url ?? GITLAB;
  return openRepository(async (path) => connect(context.http, site, path), request, context);
}
