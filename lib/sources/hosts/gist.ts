import * as z from "zod";
import type { Origin } from "@/lib/model/package";
import { FILE_LIMITS } from "../download-limits";
import type { FetchContext } from "../fetch-context";
import { advertiseRefs } from "../git/remote";
import { skillsAddCommand } from "../install-command";
import { startsLikeSkill } from "../pasted-skill";
import { getBytes, notFoundError } from "../replies";
import type { Snapshot } from "../snapshot";
import { renamedFileNote, type SourceRequest } from "../source";
import { fileOf, FileTree, type TreeEntry } from "../tree/file-tree";
import { loneMainFile, ONLY_MAIN_FILE } from "../tree/lone-main-file";
import { baseName, isMainFile, joinPath, safePath } from "../tree/paths";
import { createGithubApi } from "./github-api";

const gistSchema = z.object({
  truncated: z.boolean().optional(),
  files: z.record(
    z.string(),
    z.object({
      content: z.string().nullish(),
      truncated: z.boolean().optional(),
      raw_url: z.string().optional(),
      size: z.number().optional(),
    }),
  ),
  history: z.array(z.object({ version: z.string().regex(/^[\da-f]{40}$/) })).catch([]),
});

function entriesOf(gist: z.infer<typeof gistSchema>, { http }: FetchContext, origin: Origin): Map<string, TreeEntry> {
  const entries = new Map<string, TreeEntry>();
  const hasMainFile = Object.keys(gist.files).some(isMainFile);
  for (const [name, { content, truncated, raw_url: url, size }] of Object.entries(gist.files)) {
    const bytes = typeof content === "string" && !truncated ? Buffer.from(content) : null;
    const read = async (): Promise<Uint8Array | null> => (url ? getBytes(http, url, FILE_LIMITS) : null);
    const isRenamed = !hasMainFile && !entries.has("SKILL.md") && bytes !== null && startsLikeSkill(bytes);
    if (isRenamed) origin.notes.push(renamedFileNote(name));
    entries.set(isRenamed ? "SKILL.md" : safePath(name), bytes ? fileOf(bytes) : { kind: "file", size, read });
  }
  if (gist.truncated) entries.set("(further files)", { kind: "absent", reason: "not-downloaded" });
  return entries;
}

/** A secret gist is guarded only by its address, so no gist gets a public history. */
export async function openGist({ source, notes }: SourceRequest, context: FetchContext): Promise<Snapshot> {
  const { http, control } = context;
  const { signal } = control;
  const { url = "", owner, ref } = source;
  const id = baseName(url);
  const repository = `https://gist.github.com/${id}`;
  const gist = await createGithubApi(http, () => true).json(joinPath("gists", id, ref ?? ""), gistSchema, signal);
  const commit =
    ref ?? gist?.history[0]?.version ?? (await advertiseRefs(http.get, repository, true, { signal }))?.refs.head;
  const origin: Origin = {
    kind: "gist",
    label: owner ? `Gist by ${owner}` : "Gist",
    url: joinPath(url, commit ?? ""),
    commit,
    installCommand: commit && skillsAddCommand(`${repository}.git#${commit}`),
    checkAgainInput: url,
    isDefaultHead: false,
    notes: [...notes],
  };
  if (gist) return { tree: new FileTree(entriesOf(gist, context, origin)), origin };

  for (const revision of new Set([commit ?? "", ref ?? ""])) {
    const raw = joinPath("https://gist.githubusercontent.com", owner ?? "", id, "raw", revision, "SKILL.md");
    const bytes = await getBytes(http, raw, { ...FILE_LIMITS, signal });
    if (bytes)
      return { tree: new FileTree(loneMainFile(bytes)), origin: { ...origin, notes: [...notes, ONLY_MAIN_FILE] } };
  }
  throw notFoundError("A gist with a SKILL.md at this address");
}
