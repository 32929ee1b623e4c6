import type { Source } from "../source";
import { inputError } from "./input-errors";
import { ARCHIVE_NAME, atRevision, checkedName, checkedRef, folderOf, repositoryOn, type Location } from "./segments";

const GITHUB_TABS =
  /^(?:issues|pulls?|actions|wiki|discussions|releases|tags|branches|security|pulse|graphs|network|stargazers|forks|watchers|settings|projects|compare|search|activity)$/;
const GITHUB_OWN_PAGES = /^(?:orgs|topics|search|marketplace|settings|sponsors|features|collections|trending)$/;

export function download(url: URL): Location {
  return { source: { host: "url", url: url.origin + url.pathname + url.search } };
}

export function githubLink(url: URL, segments: string[]): Location {
  if (segments[0] === "user-attachments") return download(url);
  if (segments.length < 2 || GITHUB_OWN_PAGES.test(segments[0] ?? "")) {
    throw inputError("invalid-source", "This GitHub page is not a repository. Open the skill and copy its link.");
  }
  const [, name = "", section = "", ...rest] = segments;
  const [repo = "", skill] = name.split("@");
  const source = repositoryOn("github", [segments[0] ?? "", repo]);
  if (skill) source.skills = [skill];

  if (section === "archive" || (section === "releases" && rest.slice(0, 2).includes("download"))) return download(url);
  if (/^(?:blob|raw)$/.test(section) && ARCHIVE_NAME.test(url.pathname)) return download(url);
  if (/^(?:tree|commits?)$/.test(section)) return atRevision(source, rest, false);
  if (/^(?:blob|raw|blame|edit)$/.test(section)) return atRevision(source, rest, true);
  if (section === "releases" && rest[0] === "tag")
    return { source: { ...source, ref: checkedRef(rest.slice(1).join("/")) } };
  if (section === "pull") {
    const message = "A pull request's link is read as its repository. To check the change, paste its branch or commit.";
    return { source, notes: [{ code: "pull-request-link", message }] };
  }
  return { source: GITHUB_TABS.test(section) ? source : { ...source, path: folderOf(segments.slice(2).join("/")) } };
}

export function rawGithubLink(url: URL, segments: string[]): Location {
  if (ARCHIVE_NAME.test(url.pathname)) return download(url);
  return atRevision(repositoryOn("github", segments.slice(0, 2)), segments.slice(2), true);
}

export function gistLink(url: URL, segments: string[]): Location {
  if (segments.includes("raw") || segments.includes("archive")) return download(url);
  const [first = "", second, third] = segments.map((segment) => segment.replace(/\.git$/, ""));
  const hasOwner = second !== undefined && !/^[\da-f]{20,}$/.test(first);
  const id = hasOwner ? second : first;
  if (!/^[\da-f]{5,40}$/i.test(id)) {
    throw inputError("invalid-source", "This page is not a single gist. Open the gist and copy its link.");
  }
  const owner = hasOwner ? checkedName(first, "owner name") : undefined;
  const ref = /^[\da-f]{40}$/.exec((hasOwner ? third : second) ?? "")?.[0];
  return { source: { host: "gist", owner, ref, url: `https://gist.github.com/${owner ? `${owner}/` : ""}${id}` } };
}

export function gitlabLink(url: URL, segments: string[]): Location {
  // Old links have no `/-/` between the project and its view.
  const dash = segments.indexOf("-");
  const oldView = segments.findIndex((segment, index) => index > 1 && /^(?:tree|blob|raw)$/.test(segment));
  const projectEnd = dash !== -1 ? dash : oldView !== -1 ? oldView : segments.length;
  const [view = "", ...rest] = segments.slice(dash !== -1 ? dash + 1 : projectEnd);
  if (view === "archive" || segments[0] === "api") return download(url);
  if (ARCHIVE_NAME.test(url.pathname) && view !== "") {
    return download(new URL(url.pathname.replace("/-/blob/", "/-/raw/"), url));
  }
  const source: Source = repositoryOn("gitlab", segments.slice(0, projectEnd));
  if (url.hostname !== "gitlab.com") source.url = url.origin;
  if (/^(?:tree|commits?|tags)$/.test(view)) return atRevision(source, rest, false);
  return /^(?:blob|raw|blame)$/.test(view) ? atRevision(source, rest, true) : { source };
}

/** Azure Repos names the folder and the revision in the query: `GB` is a branch, `GT` a tag, `GC` a commit. */
export function otherGitLink(url: URL): Location {
  const ref = checkedRef(/^G[BTC](.+)/.exec(url.searchParams.get("version") ?? "")?.[1]);
  const path = folderOf(url.searchParams.get("path") ?? "");
  return { source: { host: "git", url: url.origin + url.pathname.replace(/\/$/, ""), ref, path } };
}
