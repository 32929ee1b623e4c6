import * as z from "zod";
import { LIMITS } from "@/lib/model/limits";
import { KILOBYTE } from "@/lib/model/sizes";
import { parseJson } from "../replies";
import type { FileTree } from "../tree/file-tree";
import { joinPath } from "../tree/paths";

const optionalText = z.string().optional().catch(undefined);
/** Far more than a real plugin lists. Each costs a search of the tree. */
const MAX_DECLARED_PATHS = 2_000;

/** A catalog can make one manifest be read for each of thousands of plugins. */
const MAX_PLUGIN_MANIFEST_BYTES = 64 * KILOBYTE;

const pluginSchema = z.object({
  skills: z
    .union([z.string().transform((path) => [path]), z.array(z.string()).max(MAX_DECLARED_PATHS)])
    .optional()
    .catch(undefined),
  hooks: z.unknown().optional(),
  mcpServers: z.unknown().optional(),
});

const remoteSourceSchema = z.object({
  source: z.string(),
  repo: optionalText,
  url: optionalText,
  path: optionalText,
  ref: optionalText,
  sha: optionalText,
  sha256: optionalText,
});

const entrySchema = pluginSchema.extend({
  name: z.string().catch(""),
  source: z.union([z.string(), remoteSourceSchema]).catch("./"),
});

export const catalogSchema = z.object({
  name: optionalText,
  metadata: z.object({ pluginRoot: optionalText }).optional().catch(undefined),
  plugins: z
    .array(entrySchema.nullable().catch(null))
    .max(LIMITS.skillsPerCollection)
    .transform((entries) => entries.filter((entry) => entry !== null)),
});

export type Catalog = z.infer<typeof catalogSchema>;
export type CatalogEntry = Catalog["plugins"][number];
export type RemotePluginSource = z.infer<typeof remoteSourceSchema>;

export async function readManifest<Shape>(
  tree: FileTree,
  path: string,
  schema: z.ZodType<Shape>,
  maxBytes: number = LIMITS.mainFileBytes,
): Promise<Shape | null> {
  const bytes = await tree.read(path, maxBytes);
  return bytes && parseJson(bytes, schema);
}

export function readCatalog(tree: FileTree, base: string): Promise<Catalog | null> {
  return readManifest(tree, joinPath(base, ".claude-plugin/marketplace.json"), catalogSchema);
}

export function readPluginManifest(tree: FileTree, base: string): Promise<z.infer<typeof pluginSchema> | null> {
  return readManifest(tree, joinPath(base, ".claude-plugin/plugin.json"), pluginSchema, MAX_PLUGIN_MANIFEST_BYTES);
}
