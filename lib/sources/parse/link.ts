import { inputError, invalidSourceError } from "./input-errors";
import { clawhubLink, skillmdLink, skillsShLink } from "./registry-links";
import { download, gistLink, githubLink, gitlabLink, otherGitLink, rawGithubLink } from "./repository-links";
import { ARCHIVE_NAME, percentDecoded, refuseParentSegments, type Location } from "./segments";

const OTHER_FORGES = /^(?:bitbucket\.org|codeberg\.org|gitee\.com|gitea\.com|git\.sr\.ht)$/;

export function isClawhubHost(host: string): boolean {
  return ["clawhub.ai", "clawdhub.com", "clawhub.com"].includes(host.replace(/^www\./, ""));
}

export function checkedUrl(text: string): URL {
  // The URL parser would resolve `..` silently.
  refuseParentSegments(text.split(/[?#]/, 1)[0] ?? "");
  if (!URL.canParse(text))
    throw invalidSourceError(text.replace(/\/\/.*@/, "//").split("?")[0] ?? "", "a valid web address");
  const url = new URL(text);
  if (!/^https?:$/.test(url.protocol)) {
    const message = `${url.protocol} addresses cannot be fetched. Use an https link, or upload the skill.`;
    throw inputError("unsupported-scheme", message);
  }
  // Azure's clone button puts the organisation's name there, with no password.
  if (url.password || (url.username && !url.pathname.includes("/_git/"))) {
    const message = "The link contains credentials. Remove them, or upload the skill if it is private.";
    throw inputError("credentials-in-url", message);
  }
  return url;
}

function wellKnownLink(url: URL): Location {
  const [, base = url.pathname, name] =
    /^(.*?)\/\.well-known(?:\/(?:agent-)?skills(?:\/([^/]*))?(?:\/.*)?)?\/?$/.exec(url.pathname) ?? [];
  const skill = name && name !== "index.json" ? percentDecoded(name).replace(ARCHIVE_NAME, "") : undefined;
  const source = {
    host: "well-known" as const,
    url: url.origin + base.replace(/\/$/, ""),
    skills: skill ? [skill] : undefined,
  };
  // A download without an extension may need its query; a site's index never does.
  const hasOwnQuery = base === url.pathname && [...url.searchParams.keys()].some((key) => !/^(?:utm_|ref$)/.test(key));
  return hasOwnQuery ? { source, downloadUrl: url.origin + url.pathname + url.search } : { source };
}

/** Any web address. Hosts are compared whole, so `github.com.example.com` is just another site. */
export function parseLink(text: string): Location {
  const url = checkedUrl(text);
  const segments = url.pathname.split("/").filter(Boolean).map(percentDecoded);
  const host = url.host.replace(/^www\./, "");
  if (host === "github.com" || host === "github.dev") return githubLink(url, segments);
  if (host === "raw.githubusercontent.com" || host === "raw.github.com") return rawGithubLink(url, segments);
  if (host === "gist.github.com") return gistLink(url, segments);
  if (host === "codeload.github.com" || host === "gist.githubusercontent.com") return download(url);
  if (host === "gitlab.com") return gitlabLink(new URL(`https://gitlab.com${url.pathname}${url.search}`), segments);
  if (/\/-\/(?:tree|blob|raw|archive)\//.test(url.pathname)) return gitlabLink(url, segments);
  if (url.pathname.endsWith("/marketplace.json")) return { source: { ...download(url).source, host: "marketplace" } };
  if (isClawhubHost(host)) return clawhubLink(url, segments);
  if (/\/\.well-known\/(?:agent-)?skills(?:\/|$)/.test(url.pathname) && !ARCHIVE_NAME.test(url.pathname)) {
    return wellKnownLink(url);
  }
  if (host === "skills.sh") return skillsShLink(segments);
  if (host === "skillmd.com" || host === "api.skillmd.com") return skillmdLink(url, segments);
  if (/(?:^|\.)notion\.(?:so|site)$/.test(host)) {
    throw inputError(
      "needs-login",
      "Notion pages need a login. Export the skill and upload it, or paste its SKILL.md.",
    );
  }
  if (/\.md$/i.test(url.pathname) || ARCHIVE_NAME.test(url.pathname)) return download(url);
  if (/\.git\/?$|\/_git\//.test(url.pathname) || OTHER_FORGES.test(host)) return otherGitLink(url);
  return wellKnownLink(url);
}
