import type { IncomingMessage, ServerResponse } from "node:http";
import type { Files } from "../archives";
import { createRepository, type Repository, type RepositoryOptions } from "./git-repository";
import { segmentsOf, send, sendJson, type Handler } from "./http";

export type GithubRoute = "refs" | "archive" | "raw" | "rest" | "web";

const NOT_FOUND = { message: "Not Found" };

export function createGithubStandIn() {
  const repositories = new Map<string, Repository>();
  const gists = new Map<string, Repository>();

  const github = {
    /** The only token that is accepted. It sees private repositories. */
    token: "stand-in-token",
    quotaSpent: false,
    /** Routes that answer with this status, whatever is asked. */
    refused: {} as Partial<Record<GithubRoute, number>>,
    /** A recursive listing with more entries is truncated. */
    maxTreeEntries: 100_000,
    /** Old names and what they are now. */
    renamed: new Map<string, string>(),

    add(path: string, files: Files, options?: RepositoryOptions) {
      const repository = createRepository(path, files, options);
      repositories.set(path.toLowerCase(), repository);
      return repository;
    },
    get: (path: string) => repositories.get(path.toLowerCase()),
    addGist(id: string, files: Files) {
      gists.set(id, createRepository(id, files));
      return gists.get(id)!;
    },
    reset() {
      Object.assign(github, { quotaSpent: false, refused: {}, maxTreeEntries: 100_000 });
      [repositories, gists, github.renamed].forEach((map) => map.clear());
    },
  };

  function tokenOf({ headers: { authorization = "" } }: IncomingMessage) {
    const [scheme, value = ""] = authorization.split(" ");
    return scheme === "Basic" ? Buffer.from(value, "base64").toString().split(":")[1] : value;
  }

  /** Does what all repository routes share, and calls `serve` with the segments after the repository's name. */
  function onRepository(
    route: GithubRoute,
    serve: (repository: Repository, rest: string[], response: ServerResponse, url: URL) => void,
  ): Handler {
    return (request, response, url) => {
      if (github.refused[route]) return send(response, github.refused[route]);
      const token = tokenOf(request);
      if (token && token !== github.token) return sendJson(response, 401, { message: "Bad credentials" });
      const [owner, name = "", ...rest] = segmentsOf(url).slice(route === "rest" ? 1 : 0);
      const path = `${owner}/${name.replace(/\.git$/, "")}`;
      const movedTo = github.renamed.get(path);
      if (movedTo) return send(response, 301, "", { location: url.href.replace(path, movedTo) });
      const repository = github.get(path);
      if (repository && (token || !repository.private)) return serve(repository, rest, response, url);
      return route === "refs" ? send(response, 401, "Repository not found.") : sendJson(response, 404, NOT_FOUND);
    };
  }

  function sendTree(repository: Repository, id: string, response: ServerResponse, url: URL) {
    const folder = repository.resolve(id) ? undefined : repository.object(id);
    const commit = folder?.commit ?? repository.resolve(id);
    if (!commit) return sendJson(response, 404, NOT_FOUND);
    const prefix = folder ? `${folder.path}/` : "";
    const isRecursive = url.searchParams.has("recursive");
    const tree = repository
      .tree(commit)
      .filter(({ path }) => path.startsWith(prefix) && (isRecursive || !path.slice(prefix.length).includes("/")))
      .map(({ path, bytes, ...entry }) => ({ ...entry, path: path.slice(prefix.length), size: bytes?.length }));
    const truncated = isRecursive && tree.length > github.maxTreeEntries;
    sendJson(response, 200, {
      sha: folder?.sha ?? commit,
      truncated,
      tree: truncated ? tree.slice(0, github.maxTreeEntries) : tree,
    });
  }

  const repositoryApi = onRepository("rest", (repository, [section, ...rest], response, url) => {
    const { path, defaultBranch, release } = repository;
    const sha = section === "commits" && repository.resolve(rest.join("/"));
    if (!section)
      return sendJson(response, 200, { full_name: path, private: repository.private, default_branch: defaultBranch });
    if (section === "git" && rest[0] === "trees") return sendTree(repository, rest[1], response, url);
    if (section === "releases" && release) return sendJson(response, 200, { tag_name: release });
    return sha ? sendJson(response, 200, { sha }) : sendJson(response, 404, NOT_FOUND);
  });

  const gistApi: Handler = (_, response, url) => {
    const [, id, revision = "HEAD"] = segmentsOf(url);
    const gist = gists.get(id);
    const version = gist?.resolve(revision);
    if (!gist || !version || github.refused.rest) return sendJson(response, 404, NOT_FOUND);
    const files = gist.tree(version).map(({ path, bytes = Buffer.alloc(0) }) => {
      const raw_url = `https://gist.githubusercontent.com/acme/${id}/raw/${version}/${path}`;
      return [
        path,
        { raw_url, size: bytes.length, truncated: bytes.length > 1e6, content: bytes.toString("utf8", 0, 1e6) },
      ];
    });
    sendJson(response, 200, { id, files: Object.fromEntries(files), history: [{ version }] });
  };

  const refs = onRepository("refs", (repository, _, response) => send(response, 200, repository.advertisement()));
  const web = onRepository("web", ({ path, release }, rest, response) => {
    if (rest.join("/") !== "releases/latest") return send(response, 200, "<!DOCTYPE html><title>Repository</title>");
    send(response, 302, "", { location: `https://github.com/${path}/releases${release ? `/tag/${release}` : ""}` });
  });
  const sendFile = (response: ServerResponse, bytes?: Uint8Array | string) =>
    bytes === undefined ? send(response, 404, "404: Not Found") : send(response, 200, bytes);

  const handlers: Record<string, Handler> = {
    "github.com": (request, response, url) =>
      (url.pathname.endsWith("/info/refs") ? refs : web)(request, response, url),
    "codeload.github.com": onRepository("archive", (repository, [format, ...ref], response) => {
      const commit = format === "tar.gz" ? repository.resolve(ref.join("/")) : undefined;
      sendFile(response, commit && repository.archive(commit));
    }),
    "raw.githubusercontent.com": onRepository("raw", (repository, rest, response) =>
      sendFile(response, repository.file(rest)),
    ),
    "api.github.com": (request, response, url) => {
      if (!request.headers["user-agent"]) return send(response, 403, "A User-Agent header is required.");
      if (!github.quotaSpent)
        return (url.pathname.startsWith("/gists/") ? gistApi : repositoryApi)(request, response, url);
      const limits = {
        "x-ratelimit-remaining": "0",
        "x-ratelimit-reset": String(Math.floor(Date.now() / 1000) + 1800),
      };
      sendJson(response, 403, { message: "API rate limit exceeded" }, limits);
    },
    "gist.github.com": (_, response, url) =>
      sendFile(response, gists.get(segmentsOf(url)[0].replace(/\.git$/, ""))?.advertisement()),
    "gist.githubusercontent.com": (_, response, url) => {
      const [, id, , ...rest] = segmentsOf(url);
      sendFile(response, gists.get(id)?.file(rest.length > 1 ? rest : ["HEAD", ...rest]));
    },
  };
  return Object.assign(github, { handlers });
}
