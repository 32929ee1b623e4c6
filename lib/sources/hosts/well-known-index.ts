import * as z from "zod";
import { SkillbentoError } from "@/lib/model/errors";
import { MEGABYTE } from "@/lib/model/sizes";
import type { FetchContext } from "../fetch-context";
import { firstOf, isFound, parseJson } from "../replies";
import { checkSkillCount } from "../skill-limits";
import { commandDiffers, quoted, type Note } from "../source";
import { isMainFile } from "../tree/paths";

const SCHEMA_0_2 = "https://schemas.agentskills.io/discovery/0.2.0/schema.json";
const nameSchema = z
  .string()
  .max(64)
  .regex(/^[a-z\d]+(?:-[a-z\d]+)*$/);
const fileListEntrySchema = z.object({
  name: nameSchema,
  files: z.array(z.string()).refine((files) => files.some(isMainFile)),
});
const artifactEntrySchema = z.object({
  name: nameSchema,
  type: z.enum(["skill-md", "archive"]),
  url: z.string(),
  digest: z.string().regex(/^sha256:[\da-f]{64}$/),
});
const indexSchema = z.object({ $schema: z.string().optional(), skills: z.array(z.unknown()) });

export type FileListEntry = z.infer<typeof fileListEntrySchema>;
export type ArtifactEntry = z.infer<typeof artifactEntrySchema>;

export interface SkillIndex {
  url: string;
  entries: (FileListEntry | ArtifactEntry)[];
  /** The names of entries that break the protocol's rules, such as by having no digest. */
  invalid: string[];
  notes: Note[];
}

export const WELL_KNOWN_FOLDERS = [".well-known/agent-skills", ".well-known/skills"];

/** The version follows `$schema`, not the path. Null when this is not an index at all. */
export function parseIndex(bytes: Uint8Array, url: string): SkillIndex | null {
  const index = parseJson(bytes, indexSchema);
  if (!index) return null;
  if (index.$schema !== undefined && index.$schema !== SCHEMA_0_2) {
    const message = `The site's index has an unknown version, ${quoted(index.$schema)}, so it cannot be trusted to mean the same. Upload the skill instead.`;
    throw new SkillbentoError("unknown-index-version", 422, message);
  }
  checkSkillCount(index.skills.length);
  const schema = index.$schema ? artifactEntrySchema : fileListEntrySchema;
  const entries = new Map<string, FileListEntry | ArtifactEntry>();
  const invalid: string[] = [];
  for (const written of index.skills) {
    const { data } = schema.safeParse(written);
    if (!data) invalid.push(z.object({ name: z.string() }).safeParse(written).data?.name ?? "");
    else if (!entries.has(data.name)) entries.set(data.name, data);
  }
  const note = index.$schema
    ? {
        code: "invalid-index-entries",
        message: `The site's index has entries that installers skip as invalid (${invalid.length}).`,
      }
    : commandDiffers("The site's index has an invalid entry, which makes the skills installer ignore all of it.");
  return { url, entries: [...entries.values()], invalid, notes: invalid.length > 0 ? [note] : [] };
}

export function fetchIndex(base: string, { http, share, control }: FetchContext): Promise<SkillIndex | null> {
  return share(`index ${base}`, control, ({ signal }) =>
    firstOf(
      WELL_KNOWN_FOLDERS.map((folder) => async () => {
        const reply = await http.get(`${base}/${folder}/index.json`, {
          maxBytes: 8 * MEGABYTE,
          timeoutMs: 10_000,
          retries: 1,
          signal,
        });
        return isFound(reply) ? parseIndex(reply.body, reply.url) : null;
      }),
    ),
  );
}
