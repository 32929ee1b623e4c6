import type { AnalysedSkill } from "@/lib/model/analysis";
import type { Plugin } from "@/lib/model/plugin";
import type { PluginPackage } from "@/lib/model/plugin-package";
import type { AnalysisTask } from "./analyse";

/** Where the costly work runs. */
export interface Analyser {
  analyse(task: AnalysisTask): Promise<AnalysedSkill>;
  analysePlugin(plugin: PluginPackage): Promise<Plugin>;
  close(): Promise<void>;
}

/** No deadline and no isolation: for tests, and for a command that checks one skill and exits. */
export const inThreadAnalyser: Analyser = {
  analyse: async (task) => (await import("./analyse")).analyse(task),
  analysePlugin: async (plugin) => (await import("./analyse")).analysePlugin(plugin),
  close: () => Promise.resolve(),
};
