// The build puts this in the place of ./analyse, which it bundles apart and compiles ahead of time.
import { createRequire } from "node:module";
import * as satteri from "satteri";
import type * as source from "./analyse";
import { ANALYSIS_FILE } from "./assets";
import { runWithCodeCache } from "./code-cache";

const requireInstalled = createRequire(ANALYSIS_FILE);
/** satteri is an ES module, which not every supported Node can `require`. */
const load = (id: string): unknown => (id === "satteri" ? satteri : requireInstalled(id));

export const { analyse } = runWithCodeCache(ANALYSIS_FILE, load).exports as typeof source;
