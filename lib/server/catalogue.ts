import { LRUCache } from "lru-cache";
import type { SkillTester } from "@/lib/skilltester/client";

type ListQuery = Parameters<SkillTester["list"]>[0];

/** SkillTester's catalogue, as the benchmark pages read it. */
export interface Catalogue {
  page(view: ListQuery): ReturnType<SkillTester["list"]>;
  detail: SkillTester["detail"];
}

const PAGE_SIZE = 24;
/** Long enough for the proxy and the page to share one reply. A failure is never kept. */
const MEMORY = { max: 50, ttl: 2_000 };

export function createCatalogue(skilltester: SkillTester): Catalogue {
  const replies = new LRUCache<string, object>(MEMORY);
  async function remembered<Reply extends object>(question: unknown, ask: () => Promise<Reply>): Promise<Reply> {
    const key = JSON.stringify(question);
    const reply = (replies.get(key) as Reply | undefined) ?? (await ask());
    replies.set(key, reply, { noUpdateTTL: true });
    return reply;
  }
  return {
    page: (view) => remembered(view, () => skilltester.list({ ...view, page_size: PAGE_SIZE, summary: 1 })),
    detail: (source, name) => remembered([source, name], () => skilltester.detail(source, name)),
  };
}
