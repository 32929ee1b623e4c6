import { LRUCache } from "lru-cache";
import type { AnalysedSkill, AnalysisCache } from "@/lib/model/analysis";
import type { NewReport, ReportStore } from "@/lib/store/reports";

const UNSAVED_CHARACTERS = 24_000_000;
const UNSAVED_MS = 2 * 60_000;
/** A generous guess at an analysis, beside its files. */
const ANALYSIS_CHARACTERS = 50_000;

export interface ReportAnalysisCache extends AnalysisCache {
  /** Hands an analysis over to be stored with a report, and forgets it. */
  take(key: string | undefined): NewReport["reusable"];
}

/**
 * An analysis reaches the database only as part of a report, and leaves with it. Memory holds only those that no
 * report has taken yet, such as the editor's drafts. So no instance keeps anything of a deleted report.
 */
export function createAnalysisCache(reports: ReportStore): ReportAnalysisCache {
  const unsaved = new LRUCache<string, AnalysedSkill>({
    maxSize: UNSAVED_CHARACTERS,
    sizeCalculation: ({ files }) => files.reduce((size, { text }) => size + text.length, ANALYSIS_CHARACTERS),
    ttl: UNSAVED_MS,
    ttlAutopurge: true,
  });
  return {
    // With the database down, the skill is analysed again, and saving the report is what reports the outage.
    get: async (key) => unsaved.get(key) ?? reports.analysis(key).catch(() => null),
    async set(key, value) {
      unsaved.set(key, value);
    },
    take(key) {
      if (key === undefined) return undefined;
      const analysis = unsaved.get(key)?.analysis;
      unsaved.delete(key);
      return analysis && { key, analysis };
    },
  };
}
