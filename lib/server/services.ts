import type { Logger } from "pino";
import { processWide } from "@/lib/capacity/process-wide";
import type { Engine } from "@/lib/engine/engine";
import type { Llm } from "@/lib/llm/llm";
import { SkillbentoError } from "@/lib/model/errors";
import type { StoredKind } from "@/lib/model/report";
import type { Catalogue } from "./catalogue";
import type { CollectionService } from "./collections";
import type { ImportService } from "./imports";
import type { JobService } from "./jobs";
import type { RateLimits } from "./rate-limits";
import type { ReportService } from "./reports";
import type { Settings } from "./settings";
import type { Views } from "./views/views";

/** Every getter throws a `SkillbentoError`: 404 for an unknown id, 410 for a deleted one. */
export interface Services {
  settings: Settings;
  log: Logger;
  engine: Engine;
  /** Null without a model. */
  llm: Llm | null;
  reports: ReportService;
  collections: CollectionService;
  imports: ImportService;
  jobs: JobService;
  catalogue: Catalogue;
  rateLimits: RateLimits;
  views: Views;
  /** One cheap query, whose answer changes whenever the page would. */
  pageRevision(kind: StoredKind, id: string): Promise<string>;
  /** Throws unless the database answers. */
  checkHealth(): Promise<void>;
  /** Hands running jobs back to the queue, then stops the workers and the database. */
  close(): Promise<void>;
}

const holder = processWide<{ services?: Services }>("services", () => ({}));

export function setServices(services: Services): void {
  holder.services = services;
}

export function hasServices(): boolean {
  return holder.services !== undefined;
}

export function getServices(): Services {
  const services = holder.services;
  if (services) return services;
  throw new SkillbentoError("not-ready", 503, "Skillbento is still starting. Try again in a moment.", {
    retryAfterSeconds: 1,
  });
}
