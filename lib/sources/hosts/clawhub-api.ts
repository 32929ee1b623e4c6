import * as z from "zod";
import { SkillbentoError } from "@/lib/model/errors";
import type { FetchContext } from "../fetch-context";
import { isFound, isRouteFault, parseJson } from "../replies";
import { quoted, someOf } from "../source";

export const CLAWHUB = "https://clawhub.ai";
const REFUSAL_BYTES = 1_000;

const word = z
  .string()
  .regex(/^\w[\w.+-]{0,99}$/)
  .optional()
  .catch(undefined);
const detailsSchema = z.object({
  skill: z
    .object({ tags: z.object({ latest: word }).nullish().catch(null) })
    .nullish()
    .catch(null),
  latestVersion: z.object({ version: word }).nullish().catch(null),
  owner: z.object({ handle: word }).nullish().catch(null),
  moderation: z
    .object({ isSuspicious: z.boolean().optional(), isMalwareBlocked: z.boolean().optional() })
    .nullish()
    .catch(null),
});
const ambiguitySchema = z.object({ matches: z.array(z.object({ ownerHandle: word })) });
export const handOffSchema = z.object({
  sourceRef: z.literal("public-github"),
  repo: z.string(),
  commit: z.string(),
  path: z.string().nullish(),
  archiveUrl: z.url().optional().catch(undefined),
});

export interface ClawhubPackage {
  /** ClawHub's own origin, or that of another registry with its API. */
  registry: string;
  slug: string;
  owner?: string;
  version?: string;
}

export function queryOf(fields: Record<string, string | undefined>): string {
  const query = new URLSearchParams(
    Object.entries(fields).filter((field): field is [string, string] => field[1] !== undefined),
  );
  return query.size > 0 ? `?${query}` : "";
}

function ambiguousSlugError(slug: string, body: Uint8Array): SkillbentoError {
  const names = (parseJson(body, ambiguitySchema)?.matches ?? []).flatMap(({ ownerHandle }) =>
    ownerHandle ? `@${ownerHandle}/${slug}` : [],
  );
  const choices = names.length > 0 ? `: ${someOf(names)}` : `, as in "@owner/${slug}"`;
  return new SkillbentoError(
    "ambiguous-slug",
    422,
    `Several ClawHub owners have a skill "${slug}". Name the owner${choices}.`,
  );
}

export async function fetchDetails(
  { registry, slug, owner }: ClawhubPackage,
  { http, control }: FetchContext,
): Promise<z.infer<typeof detailsSchema> | null> {
  try {
    const reply = await http.get(`${registry}/api/v1/skills/${slug}${queryOf({ ownerHandle: owner })}`, {
      signal: control.signal,
    });
    if (reply.status === 409) throw ambiguousSlugError(slug, reply.body);
    return isFound(reply) ? parseJson(reply.body, detailsSchema) : null;
  } catch (error) {
    // The download works without the details, and its own failure says as much as this one.
    if (isRouteFault(error)) return null;
    throw error;
  }
}

/**
 * Why the registry withholds a download, in its own words: 403 for a version that it blocks, 423 while its scan is
 * pending. Null for any other answer, and for a page from a firewall in front of it.
 */
export async function readRefusal(url: string, { http, control }: FetchContext): Promise<SkillbentoError | null> {
  const { status, body } = await http.get(url, { maxBytes: REFUSAL_BYTES, truncate: true, signal: control.signal });
  const text = new TextDecoder().decode(body).trim();
  const said = /^[^<{]/.test(text) ? ` It says: ${quoted(text)}` : "";
  const { host } = new URL(url);
  const registry = url.startsWith(`${CLAWHUB}/`) ? "ClawHub" : host;
  if (status === 423) {
    const message = `${registry} holds this skill back while its own scan is pending. Try again later.${said}`;
    return new SkillbentoError("registry-scan-pending", 503, message, { retryAfterSeconds: 120 });
  }
  if (status !== 403 || said === "") return null;
  const verdict = /malicious|malware/i.test(text)
    ? "has blocked this skill as malicious. Do not install it"
    : "refuses to give this skill out";
  return new SkillbentoError("blocked-by-registry", 422, `${registry} ${verdict}.${said}`);
}
