import type { Context } from "./context";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const SWEEP_EVERY_MS = 10 * MINUTE_MS;
const DRAFT_IDLE_MS = 60 * MINUTE_MS;
const JOB_DAYS = 7;

export function daysAgo(days: number): string {
  return new Date(Date.now() - days * DAY_MS).toISOString();
}

/** Sweeps now and every ten minutes. Every instance may do so at once. Gives the function that stops it. */
export function startHousekeeping({ store, settings, log }: Context): () => Promise<void> {
  async function sweep(): Promise<void> {
    const idleSince = new Date(Date.now() - DRAFT_IDLE_MS).toISOString();
    await store.removal.deleteDrafts(idleSince);
    await store.jobParts.dropAbandoned(idleSince);
    await store.jobs.purge(daysAgo(JOB_DAYS));
    if (settings.retentionDays === undefined) return;
    const purged = await store.removal.purge(daysAgo(settings.retentionDays));
    if (Object.values(purged).some((count) => count > 0)) log.info(purged, "purged");
  }

  let sweeping = Promise.resolve();
  function schedule(): void {
    sweeping = sweeping.then(sweep).catch((err: unknown) => log.warn({ err }, "the sweep failed and will run again"));
  }

  schedule();
  const timer = setInterval(schedule, SWEEP_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    return sweeping;
  };
}
