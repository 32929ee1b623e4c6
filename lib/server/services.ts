import type { Logger } from "pino";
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
  /** The absolute path of public/, wherever the package is installed. */
  publicFolder: string;
  /** One cheap query, whose answer changes whenever the page would. */
  pageRevision(kind: StoredKind, id: string): Promise<string>;
  /** Throws unless the database answers. */
  checkHealth(): Promise<void>;
  /** Hands running jobs back to the queue, then stops the workers and the database. */
  close(): Promise<void>;
}

// Next bundles the pages, the proxy and instrumentation.ts apart, so a module variable would not be shared.
const KEY = Symbol.for("skillbento.services");
const holder = globalThis as { [KEY]?: Services };

export function setServices(services: Services): void {
  holder[KEY] = services;
}

export function hasServices(): boolean {
  return holder[KEY] !== undefined;
}

export function getServices(): Services {
  const services = holder[KEY];
  if (services) return services;
  throw new SkillbentoError("not-ready", 503, "Skillbento is still starting. Try again in a moment.", {
    retryAfterSeconds: 1,
  });
}
