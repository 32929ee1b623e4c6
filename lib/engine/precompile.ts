// Run by the build, in a process of its own because it sets V8's flags.
import { ANALYSIS_FILE } from "./assets";
import { writeCodeCache } from "./code-cache";

writeCodeCache(ANALYSIS_FILE);
