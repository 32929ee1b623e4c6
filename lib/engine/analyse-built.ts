// The build puts this in the place of ./analyse, which it bundles apart and compiles ahead of time.
import { createRequire } from "node:module";
import type * as source from "./analyse";
import { ANALYSIS_FILE } from "./assets";
import { runWithCodeCache } from "./code-cache";

/** satteri's forty modules are in the bundle. Only the one that finds its native code is loaded from the package. */
async function load(): Promise<typeof source> {
  const binding: unknown = await import(new URL("binding.js", import.meta.resolve("satteri")).href);
  const requireInstalled = createRequire(ANALYSIS_FILE);
  const require = (id: string): unknown => (id === "#binding" ? binding : requireInstalled(id));
  return runWithCodeCache(ANALYSIS_FILE, require).exports as typeof source;
}

const loaded = load();

export const analyse: typeof source.analyse = async (task) => (await loaded).analyse(task);
