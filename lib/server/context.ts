import type { Logger } from "pino";
import type { Engine } from "@/lib/engine/engine";
import type { Options } from "@/lib/model/options";
import type { SkillInput } from "@/lib/model/package";
import type { Store } from "@/lib/store/store";
import type { ReportAnalysisCache } from "./analysis-cache";
import type { Settings } from "./settings";

/** What each service is built from. */
export interface Context {
  settings: Settings;
  log: Logger;
  store: Store;
  engine: Engine;
  cache: ReportAnalysisCache;
}

export interface Submission {
  input: SkillInput;
  options: Options;
  /** The path or name of one skill, where the input holds several. */
  skill?: string;
}

export type WithToken<Stored> = Stored & { deleteToken: string };
