import type { Origin } from "@/lib/model/package";
import type { Candidate } from "../discovery/candidates";
import { canonicalHistoryKey } from "../history-key";
import { shellCommand, skillsAddCommand } from "../install-command";
import type { Snapshot } from "../snapshot";
import type { Installer } from "../source";
import { joinPath } from "../tree/paths";
import type { GitRemote } from "./remote";
import type { RepositoryFiles } from "./repository-files";
import { looksLikeCommit, type Revision } from "./revisions";

const UNPINNED = {
  code: "unpinned",
  message: "The host did not say which commit this is, so the report is tied to the files' content alone.",
};

/** The folder is always named, as a search by name could find another skill of that name first. */
function pinnedCommand(
  remote: GitRemote,
  commit: string,
  folder: string,
  name: string | undefined,
): string | undefined {
  if (remote.kind === "gitlab") return skillsAddCommand(joinPath(remote.pageUrl(commit), folder), name);
  if (/[#@]/.test(folder)) return skillsAddCommand(`${remote.pageUrl(commit)}/${folder}`, name);
  return skillsAddCommand(`${joinPath(remote.path, folder)}#${commit}`, name);
}

export function repositorySnapshot(
  remote: GitRemote,
  at: Revision,
  files: RepositoryFiles,
  installer: Installer,
): Snapshot {
  const { tree, supplement, commit, weight } = files;
  const follows = at.isDefaultHead || looksLikeCommit(at.ref) ? "HEAD" : at.ref;
  const place = (folder: string): Partial<Origin> => ({
    url: remote.pageUrl(commit ?? at.ref, folder),
    checkAgainInput: follows === "HEAD" && folder === "" ? remote.pageUrl() : remote.pageUrl(follows, folder),
    historyKey: canonicalHistoryKey(joinPath(remote.host, remote.path, folder)),
  });

  function originOf({ folder, name }: Candidate): Partial<Origin> {
    if (!commit) return place(folder);
    const installCommand =
      installer === "gh" && /^\w/.test(folder)
        ? shellCommand("gh", "skill", "install", remote.path, `${folder}/SKILL.md`, "--pin", commit)
        : pinnedCommand(remote, commit, folder, name);
    return { ...place(folder), installCommand };
  }

  const origin: Origin = {
    kind: remote.kind,
    label: remote.kind === "gitlab" && remote.host !== "gitlab.com" ? `${remote.host}/${remote.path}` : remote.path,
    ref: at.ref === "HEAD" ? undefined : at.ref,
    commit,
    committedAt: files.committedAt,
    digest: commit ? undefined : files.digest,
    isDefaultHead: at.isDefaultHead,
    notes: commit ? at.notes : [...at.notes, UNPINNED],
    ...place(at.path),
  };
  return { tree, supplement, weight, origin, originOf };
}
