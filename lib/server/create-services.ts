import { createEngine } from "@/lib/engine/engine";
import type { Llm } from "@/lib/llm/llm";
import { createHttpClient } from "@/lib/net/http-client";
import { openStore } from "@/lib/store/store";
import { createAnalysisCache } from "./analysis-cache";
import { createCatalogue } from "./catalogue";
import { createCollectionService } from "./collections";
import { startHousekeeping } from "./housekeeping";
import { createImportService } from "./imports";
import { startJobService } from "./jobs";
import { createLog } from "./log";
import { createRateLimits } from "./rate-limits";
import { createReportService } from "./reports";
import type { Services } from "./services";
import type { Settings } from "./settings";
import { createViews } from "./views/views";

/** A command that only stores its result must not take the jobs of a server on the same database. */
export async function createServices(settings: Settings, { takesJobs = true } = {}): Promise<Services> {
  const log = createLog(settings);
  const llm = await loadLlm(settings);
  const store = await openStore(settings);
  const cache = createAnalysisCache(store.reports);
  const engine = createEngine({
    http: createHttpClient(settings),
    cache,
    workers: settings.workers,
    hasModel: llm !== null,
  });

  const context = { settings, log, store, engine, cache };
  const reports = createReportService(context);
  const collections = createCollectionService(context);
  const jobs = startJobService({ ...context, llm, reports, collections }, takesJobs);
  const rateLimits = createRateLimits(settings.rateLimit, store.pool);
  const views = createViews(reports, rateLimits);
  const stopHousekeeping = startHousekeeping(context);
  const tables = { report: store.reports, collection: store.collections, import: store.imports };

  return {
    settings,
    log,
    engine,
    llm,
    reports,
    collections,
    imports: createImportService(context),
    jobs,
    catalogue: createCatalogue(engine.skilltester),
    views,
    rateLimits,
    pageRevision: (kind, id) => tables[kind].revision(id),
    checkHealth: () => store.ping(),
    async close() {
      await Promise.all([jobs.close(), stopHousekeeping()]);
      await Promise.all([engine.close(), views.close()]);
      await store.close();
    },
  };
}

async function loadLlm({ model, mirror, offline }: Settings): Promise<Llm | null> {
  if (model === undefined) return null;
  // The AI SDK is slow to load, and most servers have no model.
  const { createLlm } = await import("@/lib/llm/llm");
  return createLlm({ ...model, mirror, offline });
}
