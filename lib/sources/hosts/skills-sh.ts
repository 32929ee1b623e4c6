import * as z from "zod";
import { slugOf } from "../discovery/candidates";
import { FILE_LIMITS } from "../download-limits";
import type { FetchContext } from "../fetch-context";
import { encodeSegment, skillsAddCommand } from "../install-command";
import { hexDigest } from "../pace";
import { getBytes, orNull, parseJson } from "../replies";
import type { Snapshot } from "../snapshot";
import type { SourceRequest } from "../source";
import { addEntry } from "../tree/entry-list";
import { fileOf, FileTree, type TreeEntry } from "../tree/file-tree";
import { safePath } from "../tree/paths";
import { UNPINNED_COMMAND } from "./download";

const snapshotSchema = z.object({ files: z.array(z.object({ path: z.string(), contents: z.string() })) });

/** The site's own copy of a listed skill, for when GitHub does not give out the repository. It may lag behind. */
export async function openSkillsShCopy(
  { source, notes }: SourceRequest,
  { http, control }: FetchContext,
): Promise<Snapshot | null> {
  const repository = `${source.owner}/${source.repo}`;
  const slug = slugOf(source.skills?.[0] ?? "");
  const listing = `${repository}/${encodeSegment(slug)}`;
  const options = { ...FILE_LIMITS, signal: control.signal };
  const bytes = slug ? await orNull(getBytes(http, `https://skills.sh/api/download/${listing}`, options)) : null;
  const copy = bytes && parseJson(bytes, snapshotSchema);
  if (!bytes || !copy) return null;

  const entries = new Map<string, TreeEntry>();
  for (const { path, contents } of copy.files) addEntry(entries, safePath(path), fileOf(Buffer.from(contents)));
  const message = "GitHub did not give out the repository, so this is the copy that skills.sh keeps. It may be older.";
  return {
    tree: new FileTree(entries),
    origin: {
      kind: "url",
      label: `${repository} on skills.sh`,
      url: `https://skills.sh/${listing}`,
      digest: `sha256:${await hexDigest("sha256", [bytes])}`,
      installCommand: skillsAddCommand(repository, slug),
      checkAgainInput: `https://skills.sh/${listing}`,
      isDefaultHead: false,
      notes: [...notes, { code: "republished-copy", message }, UNPINNED_COMMAND],
    },
  };
}
