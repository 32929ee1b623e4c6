import { MEGABYTE } from "@/lib/model/sizes";
import type { Snapshot } from "../snapshot";
import { commandDiffers, type Note, type SourceRequest } from "../source";

/** Targets that we read as their author meant them, and the installer does not. */
const MISREAD_TARGETS: [RegExp, string][] = [
  [/github\.com\/[^/]+\/[^/]+\/blob\//, "ignores the branch and folder of a blob link and searches the default branch"],
  [/\/-\/blob\//, "does not understand GitLab blob links"],
  [/(?:raw\.githubusercontent\.com|\/raw)\/.*\.md$/i, "installs only that one file from a raw link, not its folder"],
  [/\/tree\/[^/]+\/$/, "loses the branch when a tree link ends in a slash"],
  [/\/tree\/[^?]*\?/, "takes a link's query string for part of the folder's name"],
  [/\/tree\/[^%]*%/, "does not decode the percent signs in a folder's name"],
  [/^https?:\/\/git(?:hub|lab)\.com\/[^#]*#[^@]*@/, "drops an @name that follows a full link"],
  [/^[\w-]+\/[\w.-]+\.git$/, "does not take .git after an owner/repo shorthand"],
  [/^(?!github\.com|gitlab\.com)[\w-]+\.[\w.-]+(?:\/|$)/, "needs https:// in front of a domain"],
  [
    /\/\.well-known\/[^/]+\/./,
    "stops on a direct .well-known link when the site has an index; it wants the site's address",
  ],
];
const SERVED_FROM_SNAPSHOT = /^(?:(?:vercel|vercel-labs|heygen-com|remotion-dev)\/|zapier\/connectors$)/i;
const DOWNLOAD_CAPS = { files: 1_000, bytes: 25 * MEGABYTE };

function differs(cause: string): Note {
  return commandDiffers(`As typed, the command acts differently: the skills installer ${cause}.`);
}

/** Where `npx skills add` would not do what its words plainly mean. */
export function differencesInWords(
  target: string,
  words: string[],
  names: string[],
  { source, fullDepth }: SourceRequest,
): Note[] {
  const causes = MISREAD_TARGETS.filter(([pattern]) => pattern.test(target)).map(([, cause]) => cause);
  if (words.some((word) => /^(?:--skill|-s)=/.test(word))) {
    causes.push("ignores --skill=name, and with -y then installs every skill; write --skill name");
  }
  if (names.some((name) => name.includes(","))) causes.push("does not split names at commas; use spaces");
  if (/^[\da-f]{7,39}$/.test(source.ref ?? "")) causes.push("needs all 40 digits of a commit");
  const notes = causes.map(differs);
  if (
    source.host === "github" &&
    !source.ref &&
    !fullDepth &&
    SERVED_FROM_SNAPSHOT.test(`${source.owner}/${source.repo}`)
  ) {
    const message =
      "For this publisher the installer uses a hosted snapshot, which may lag behind. The pinned command does not.";
    notes.push({ code: "hosted-snapshot", message });
  }
  return notes;
}

/** Those that show only once the source has been fetched. */
export function differencesInSource({ origin, tree }: Snapshot, { refMayContinue, source }: SourceRequest): Note[] {
  if (refMayContinue && origin.ref?.startsWith(`${source.ref}/`)) {
    return [differs("ends a link's branch at the first slash; write owner/repo#branch")];
  }
  if (origin.kind !== "url") return [];
  const bytes = [...tree.entries.values()].reduce(
    (sum, entry) => sum + (entry.kind === "file" ? (entry.size ?? 0) : 0),
    0,
  );
  const isOverCaps = tree.entries.size > DOWNLOAD_CAPS.files || bytes > DOWNLOAD_CAPS.bytes;
  return isOverCaps ? [differs("refuses a download of over 1,000 files or 25 MB unpacked")] : [];
}
