import { posix } from "node:path";
import * as z from "zod";
import { LIMITS } from "@/lib/model/limits";
import { pace } from "../pace";
import type { FileTree } from "../tree/file-tree";
import { isWithin, joinPath } from "../tree/paths";

// The JSON files that steer the `skills` installer's search, read as strictly as it reads them.

/** Far more than a real plugin lists. Each costs a search of the tree. */
const MAX_DECLARED_PATHS = 2_000;

/** Claude Code takes a single path too, which the installer passes over. */
const declaredPaths = z.union([z.array(z.string()).max(MAX_DECLARED_PATHS), z.string().transform(() => [])]).optional();
const pluginSchema = z.object({ skills: declaredPaths });
const catalogSchema = z.object({
  metadata: z.object({ pluginRoot: z.string().optional() }).optional(),
  plugins: z
    .array(pluginSchema.extend({ source: z.unknown().optional() }))
    .max(LIMITS.skillsPerCollection)
    .optional(),
});
const lockSchema = z.object({ version: z.number().min(1), skills: z.record(z.string(), z.object({})) });

export interface InstallerManifests {
  /** The parent of each declared skill, so undeclared siblings count, and each plugin's own `skills`. */
  containers: string[];
  /** Whether the repository has itself installed a skill of this name from elsewhere. */
  isLocked(name: string): boolean;
  /** One of the files has an odd shape, of which the installer may still use a part. */
  isUncertain: boolean;
}

const isRelative = (path: unknown): path is string => typeof path === "string" && path.startsWith("./");
const lockKeyOf = (name: string): string => name.toLowerCase().replace(/[\s_]+/g, "-");

function containersOf(root: string, skills: string[] = []): string[] {
  const parents = skills.filter(isRelative).map((path) => posix.dirname(posix.join(root, path)));
  return [...parents, posix.join(root, "skills")];
}

export async function readInstallerManifests(tree: FileTree, base: string): Promise<InstallerManifests> {
  let isUncertain = false;
  async function read<Shape>(path: string, schema: z.ZodType<Shape>): Promise<Shape | null> {
    if (!("path" in tree.resolve(path))) return null;
    try {
      // A byte order mark is kept, since it makes the installer ignore the file.
      return schema.parse(JSON.parse(Buffer.from((await tree.read(path, LIMITS.mainFileBytes)) ?? []).toString()));
    } catch {
      isUncertain = true;
      return null;
    }
  }

  const catalog = await read(joinPath(base, ".claude-plugin/marketplace.json"), catalogSchema);
  const plugin = await read(joinPath(base, ".claude-plugin/plugin.json"), pluginSchema);
  const lock = await read("skills-lock.json", lockSchema);

  const pluginRoot = catalog?.metadata?.pluginRoot ?? "./";
  const listed = (isRelative(pluginRoot) ? (catalog?.plugins ?? []) : []).flatMap(({ source = "./", skills }) =>
    isRelative(source) ? containersOf(joinPath(base, pluginRoot, source), skills) : [],
  );
  const containers = new Set<string>();
  for (const container of new Set([...listed, ...(plugin ? containersOf(base, plugin.skills) : [])])) {
    if (isWithin(base, container)) containers.add(tree.folderAt(container) ?? base);
    await pace();
  }
  const locked = new Set(Object.keys(lock?.skills ?? {}).map(lockKeyOf));
  return { containers: [...containers], isLocked: (name) => locked.has(lockKeyOf(name)), isUncertain };
}
