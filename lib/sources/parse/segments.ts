import { quoted, type Source, type SourceRequest } from "../source";
import { inputError, invalidSourceError } from "./input-errors";

/** A source and what its address alone says about how to look in it. */
export type Location = Pick<SourceRequest, "source" | "refMayContinue" | "linkedFile" | "downloadUrl"> &
  Partial<Pick<SourceRequest, "installer" | "notes">>;

export const ARCHIVE_NAME = /\.(?:zip|skill|tar|tgz|tar\.gz)$/i;
const NAME = /^(?!\.+$)[\w.-]{1,100}$/;

export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function refuseParentSegments(path: string): void {
  if (!percentDecoded(path).split(/[/\\]/).includes("..")) return;
  throw inputError("unsafe-path", `The path contains "..". Give the skill's folder directly, without it.`);
}

/** A folder as sources hold it: no edge slashes and no SKILL.md. */
export function folderOf(path: string): string | undefined {
  refuseParentSegments(path);
  const segments = path.split("/").filter((segment) => segment !== "" && segment !== ".");
  if (segments.at(-1)?.toLowerCase() === "skill.md") segments.pop();
  return segments.join("/") || undefined;
}

/** Names go into addresses and install commands, so only what hosts themselves allow gets through. */
export function checkedName(name: string | undefined, what: string): string {
  if (name === undefined) throw inputError("invalid-source", `The ${what} is missing. Paste the skill's full link.`);
  if (!NAME.test(name)) throw invalidSourceError(name, `a valid ${what}`);
  return name;
}

export function checkedRef(ref: string | undefined): string | undefined {
  if (!ref) return undefined;
  if (ref.length > 250 || /[\s\p{Cc}~^:?*[\\]|\.\.|^[-/]|(?:^|\/)\.(?:\/|$)/u.test(ref)) {
    throw inputError("invalid-ref", `${quoted(ref)} is not a valid branch, tag or version. Check it and try again.`);
  }
  return ref;
}

export function repositoryOn(host: "github" | "gitlab", segments: string[]): Source {
  const groups = segments.length > 1 ? segments.slice(0, -1) : segments;
  const repo = segments.length > 1 ? segments.at(-1)?.replace(/\.git$/i, "") : undefined;
  const owner = groups.map((group) => checkedName(group, "owner name")).join("/");
  return { host, owner, repo: checkedName(repo, "repository name") };
}

/** The `REF/path` that follows `tree`, `blob` or `raw`. A file's package is its folder. */
export function atRevision(repository: Source, segments: string[], showsFile: boolean): Location {
  const isQualified = segments[0] === "refs" && /^(?:heads|tags)$/.test(segments[1] ?? "");
  const [ref, ...rest] = isQualified ? segments.slice(2) : segments;
  const last = rest.at(-1) ?? "";
  const isOtherFile = showsFile && /.\.[a-z]\w{0,9}$/i.test(last) && last.toLowerCase() !== "skill.md";
  const path = folderOf((isOtherFile ? rest.slice(0, -1) : rest).join("/"));
  if (isOtherFile && last === "marketplace.json" && path?.endsWith(".claude-plugin")) {
    const root = folderOf(rest.slice(0, -2).join("/"));
    return { source: { ...repository, ref: checkedRef(ref), path: root }, refMayContinue: true, installer: "plugin" };
  }
  const source = { ...repository, ref: checkedRef(ref), path };
  return { source, refMayContinue: true, linkedFile: isOtherFile ? last : undefined };
}

/** Splits at the first `mark`; the second part is undefined when there is none. */
export function splitAt(text: string, mark: string): [string, string | undefined] {
  const index = text.indexOf(mark);
  return index === -1 ? [text, undefined] : [text.slice(0, index), text.slice(index + mark.length)];
}
