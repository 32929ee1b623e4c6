import type { Logger } from "pino";
import type { Engine } from "@/lib/engine/engine";
import type { Llm } from "@/lib/llm/llm";
import { SkillbentoError } from "@/lib/model/errors";
import type { StoredKind } from "@/lib/model/report";
import type { CollectionService } from "./collections";
import type { ImportService } from "./imports";
import type { JobService } from "./jobs";
import type { RateLimits } from "./rate-limits";
import type { ReportService } from "./reports";
import type { Settings } from "./settings";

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
  rateLimits: RateLimits;
  /** One cheap query, whose answer changes whenever the page would. */
  pageRevision(kind: StoredKind, id: string): Promise<string>;
  /** Throws unless the database answers. */
  checkHealth(): Promise<void>;
  /** Hands running jobs back to the queue, then stops the workers and the database. */
  close(): Promise<void>;
}

// Next bundles pages apart from the server that starts it, so a module variable would not be shared.
const KEY = Symbol.for("skillbento.services");
const holder = globalThis as { [KEY]?: Services };

export function setServices(services: Services): void {
  holder[KEY] = services;
}

export function getServices(): Services {
  const services = holder[KEY];
  if (services) return services;
  throw new SkillbentoError("not-ready", 503, "Skillbento is not running yet. Start it with `skillbento serve`.", {
    retryAfterSeconds: 1,
  });
}
