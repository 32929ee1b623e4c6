import path from "node:path";
import type { Origin } from "@/lib/model/package";

/** Any spelling of a source as `host/owner/repository`. Like the installers, it takes `owner/repository` for GitHub. */
export function sourceAddress(written: string): string {
  const address = written
    .trim()
    .toLowerCase()
    .replace(/^(github|gitlab):/, "$1.com/")
    .replace(/^[^/@]+@([^/:]+):/, "$1/")
    .replace(/^[a-z+]+:\/\/(?:[^/@]*@)?(?:www\.)?/, "")
    .replace(/[?#].*$/s, "")
    .replace(/(?:\.git)?\/?$/, "");
  const [first = "", ...rest] = address.split("/");
  const [host, segments] = /[.:]|^localhost$|^\*+$/.test(first) ? [first, rest] : ["github.com", [first, ...rest]];
  // Joined as a path, so that `acme/../other` is not taken for acme's.
  return host + path.posix.join("/", ...segments).replace(/\/$/, "");
}

/** Undefined for what was not fetched. */
export function sourceOfOrigin({ kind, label, url, checkAgainInput }: Origin): string | undefined {
  // A registry's label reads "acme/pdf on ClawHub".
  const [name = label, registry] = label.split(" on ");
  switch (kind) {
    case "local":
    case "paste":
    case "upload":
      return undefined;
    case "clawhub":
      return sourceAddress(`${registry === "ClawHub" ? "clawhub.ai" : registry}/${name}`);
    case "skillmd":
      return sourceAddress(`skillmd.com/${name}`);
    case "gitlab":
      return sourceAddress(url?.startsWith("https://gitlab.com/") ? `gitlab.com/${name}` : name);
    case "gist":
      return sourceAddress(checkAgainInput ?? "gist.github.com");
    case "github":
      return sourceAddress(`github.com/${name}`);
    case "url":
    case "well-known":
      return sourceAddress(url?.startsWith("https://skills.sh/") && registry ? `github.com/${name}` : label);
  }
}
