import * as z from "zod";
import type { SkillListing } from "@/lib/model/package";
import { decodeText } from "@/lib/skill/decode";
import { parseFrontmatter } from "@/lib/skill/frontmatter";
import { HEADER_BYTES } from "../discovery/skill-header";
import { invalidSourceError } from "../parse/input-errors";
import { parseTarget } from "../parse/target";
import { commandDiffers, type SourceRequest } from "../source";

const MAX_REDIRECTS = 3;
const REDIRECTED = "gh-upstream";
const provenanceSchema = z.object({ "github-repo": z.string().min(1) });

/**
 * With `--upstream`, gh starts again at the repository that a re-published skill names in its metadata, and drops any
 * pinned version. It does so only for a single skill. Null when it would install what was found.
 */
export async function upstreamRequest(request: SourceRequest, { skills }: SkillListing): Promise<SourceRequest | null> {
  const [only] = skills;
  if (!only || skills.length > 1) return null;
  const { files, mainFile } = await only.load();
  const head = files.find(({ path }) => path === mainFile)?.bytes.subarray(0, HEADER_BYTES) ?? new Uint8Array();
  const { fields, problem } = parseFrontmatter(decodeText(head).text.split("\n"));
  const redirects = request.notes.filter(({ code }) => code === REDIRECTED).length;
  if (problem || redirects === MAX_REDIRECTS) {
    const unknown = commandDiffers("With --upstream, gh may install from another repository, which was not checked.");
    return { ...request, followsUpstream: false, notes: [...request.notes, unknown] };
  }
  const address = provenanceSchema.safeParse(fields.get("metadata")?.value).data?.["github-repo"];
  if (address === undefined) return null;

  const { host, owner, repo } = parseTarget(address, { at: "ref", inCommand: true }).source;
  if (host !== "github") throw invalidSourceError(address, "a repository on GitHub, so --upstream cannot be followed");
  const [from, to] = [`${request.source.owner}/${request.source.repo}`, `${owner}/${repo}`];
  if (from.toLowerCase() === to.toLowerCase()) return null;
  const note = {
    code: REDIRECTED,
    message: `${from} re-publishes this skill. With --upstream, gh installs it from ${to}, so that copy was checked.`,
  };
  return { ...request, source: { ...request.source, owner, repo, ref: undefined }, notes: [...request.notes, note] };
}
