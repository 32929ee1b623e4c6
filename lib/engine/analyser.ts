import type { AnalysedSkill } from "@/lib/model/analysis";
import type { Plugin } from "@/lib/model/plugin";
import type { PluginPackage } from "@/lib/model/plugin-package";
import type { RepairPlan } from "@/lib/model/repairs";
import type { AnalysisTask, RepairTask } from "./analyse";

/** Where the costly work runs. */
export interface Analyser {
  analyse(task: AnalysisTask): Promise<AnalysedSkill>;
  analysePlugin(plugin: PluginPackage): Promise<Plugin>;
  repairSkill(task: RepairTask): Promise<RepairPlan>;
  close(): Promise<void>;
}

/** No deadline and no isolation: for tests, and for a command that checks one skill and exits. */
export const inThreadAnalyser: Analyser = {
  analyse: async (task) => (await import("./analyse")).analyse(task),
  analysePlugin: async (plugin) => (await import("./analyse")).analysePlugin(plugin),
  repairSkill: async (task) => (await import("./analyse")).repairSkill(task),
  close: () => Promise.resolve(),
};
