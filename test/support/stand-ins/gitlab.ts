import type { ServerResponse } from "node:http";
import type { Files } from "../archives";
import { createRepository, type Repository, type RepositoryOptions } from "./git-repository";
import { segmentsOf, send, sendJson, type Handler } from "./http";

export type GitlabRoute = "refs" | "archive" | "api" | "web";

const notFound = (response: ServerResponse) => sendJson(response, 404, { message: "404 Not Found" });

function sendTreePage(repository: Repository, response: ServerResponse, url: URL) {
  const query = url.searchParams;
  const commit = repository.resolve(query.get("ref") ?? "HEAD");
  const prefix = query.get("path") ? `${query.get("path")}/` : "";
  const entries = commit ? repository.tree(commit).filter(({ path }) => path.startsWith(prefix)) : [];
  if (entries.length === 0) return notFound(response);
  const start = Number(query.get("page_token") ?? 0);
  const end = start + Math.min(Number(query.get("per_page") ?? 20), 100);
  query.set("page_token", String(end));
  const page = entries.slice(start, end).map(({ path, mode, type, sha }) => ({ id: sha, path, mode, type }));
  sendJson(response, 200, page, end < entries.length ? { link: `<${url}>; rel="next"` } : {});
}

export function createGitlabStandIn() {
  const projects = new Map<string, Repository>();

  const handler: Handler = (request, response, url) => {
    const segments = segmentsOf(url);
    const isApi = segments[0] === "api";
    const isRefs = url.pathname.endsWith(".git/info/refs");
    const isArchive = /\/archive[./]/.test(url.pathname);
    const refusal = gitlab.refused[isRefs ? "refs" : isApi ? "api" : "web"] ?? (isArchive && gitlab.refused.archive);
    if (refusal) return send(response, refusal);
    // GitLab takes a browser's fetch of an archive for hotlinking.
    if (isArchive && request.headers["sec-fetch-mode"] === "cors") return send(response, 406);
    if (url.pathname === "/users/sign_in") return send(response, 200, "<!DOCTYPE html><title>Sign in</title>");

    const end = isRefs ? -2 : segments.indexOf("-");
    const project = projects.get(
      isApi
        ? segments[3]
        : segments
            .slice(0, end)
            .join("/")
            .replace(/\.git$/, ""),
    );
    if (!project || project.private) {
      if (isApi) return notFound(response);
      return isRefs ? send(response, 401) : send(response, 302, "", { location: "/users/sign_in" });
    }
    if (isRefs) return send(response, 200, project.advertisement());

    const [view, ...rest] = segments.slice(isApi ? 5 : end + 1);
    if (isApi && !view) return sendJson(response, 200, { default_branch: project.defaultBranch });
    if (isApi && view === "tree") return sendTreePage(project, response, url);
    const ref =
      view === "commits" ? rest[0] : isApi ? (url.searchParams.get("sha") ?? "HEAD") : rest.slice(0, -1).join("/");
    const commit = project.resolve(ref);
    if (view === "commits" && commit) return sendJson(response, 200, { id: commit });
    const bytes = isArchive
      ? commit && project.archive(commit)
      : view === "blobs"
        ? project.object(rest[0])?.bytes
        : project.file(rest);
    return bytes ? send(response, 200, bytes) : notFound(response);
  };

  const gitlab = {
    handler,
    /** Routes that answer with this status, whatever is asked. */
    refused: {} as Partial<Record<GitlabRoute, number>>,
    add(path: string, files: Files, options?: RepositoryOptions) {
      projects.set(path, createRepository(path, files, options));
      return projects.get(path)!;
    },
    reset() {
      gitlab.refused = {};
      projects.clear();
    },
  };
  return gitlab;
}
