import type { Journal } from "@/lib/llm/journal";
import type { Context } from "./context";

/** A model job's journal, in the database, where any instance that takes the job over finds it. */
export async function openJournal({ store, log }: Context, key: string): Promise<Journal> {
  let writing = Promise.resolve();
  return {
    earlier: await store.jobParts.all(key),
    write(name, value) {
      // In turn, so that an older count of tokens cannot replace a newer one.
      writing = writing
        .then(() => store.jobParts.save(key, [[name, value]]))
        .catch((err: unknown) => log.warn({ err }, "a model's answer could not be saved"));
      return writing;
    },
  };
}
