import type { AnalysedSkill } from "@/lib/model/analysis";
import type { AnalysisTask } from "./analyse";

/** Where the costly work runs. */
export interface Analyser {
  analyse(task: AnalysisTask): Promise<AnalysedSkill>;
  close(): Promise<void>;
}

/** No deadline and no isolation: for tests, and for a command that checks one skill and exits. */
export const inThreadAnalyser: Analyser = {
  analyse: async (task) => (await import("./analyse")).analyse(task),
  close: () => Promise.resolve(),
};
