import type { Benchmark } from "@/lib/model/benchmark";
import { notTested } from "@/lib/model/benchmark-messages";
import type { CatalogueDetail, CataloguePage } from "@/lib/model/catalogue";
import type { CatalogueQuery } from "@/lib/model/catalogue-query";
import type { RunControl } from "@/lib/model/progress";
import { withDeadline } from "@/lib/net/deadline";
import type { HttpClient } from "@/lib/net/http-client";
import { createApi } from "./api";
import { createBatch, type Batch } from "./batch";
import { chooseBenchmark, type LookupSubject } from "./lookup";
import { searchByName } from "./search";
import { withoutServerPaths } from "./server-paths";

/** SkillTester may delay a report by 3 s at most. This leaves room for a timer that fires late. */
const DEADLINE_MS = 2_750;
/** Many times the longest valid name. A longer one cannot be in the catalogue, and would not fit in a URL. */
const MAX_NAME_CHARACTERS = 500;

/** Never throws: a failure is `not-tested`, with its reason. */
export type Lookup = (subject: LookupSubject, control?: RunControl) => Promise<Benchmark>;

export interface SkillTester {
  /** Both throw a `SkillbentoError`: 502 for an outage, 503 when offline, and 404 for a result that does not exist. */
  list(query: CatalogueQuery): Promise<CataloguePage>;
  detail(source: string, name: string): Promise<CatalogueDetail>;
  lookup: Lookup;
  /** A lookup for the skills of one collection, which makes few requests and never a burst. */
  lookupForCollection(size: number): Lookup;
}

export function createSkillTester(http: HttpClient): SkillTester {
  const api = createApi(http);
  const deadlineMs = (): number => DEADLINE_MS * http.patience;

  function lookupThrough({ api, search }: Batch): Lookup {
    return async (subject, control = {}) => {
      if (http.offline) return notTested("offline");
      const name = subject.name.trim();
      if (name === "" || name.length > MAX_NAME_CHARACTERS || subject.description.trim() === "") {
        return notTested("unresolved");
      }
      const benchmark = await withDeadline(deadlineMs(), control.signal, async (signal) =>
        chooseBenchmark(api, subject, await search(name, signal), signal),
      ).catch(() => notTested("unavailable"));
      return { ...benchmark, checkedAt: new Date().toISOString() };
    };
  }

  async function proxy<Reply>(request: (signal: AbortSignal) => Promise<Reply>): Promise<Reply> {
    return withoutServerPaths(await withDeadline(deadlineMs(), undefined, request));
  }

  return {
    list: (query) => proxy((signal) => api.list(query, signal)),
    detail: (source, name) => proxy((signal) => api.detail(source, name, signal)),
    lookup: lookupThrough({ api, search: (name, signal) => searchByName(api, name, signal) }),
    lookupForCollection: (size) => lookupThrough(createBatch(api, size, deadlineMs())),
  };
}
