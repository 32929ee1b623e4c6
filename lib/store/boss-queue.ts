import type { Pool } from "pg";
import PgBoss from "pg-boss";
import type { JobQueue } from "./job-queue";
import { guarded } from "./postgres";

const QUEUE = "skillbento-jobs";
const SETUP_LOCK = 7_455_120_002;

/**
 * pg-boss hands each job to one instance. It cannot tell a slow worker from a dead one, so its part ends
 * with the hand-over, and the lease in the jobs table takes it from there.
 */
export async function openBossQueue(pool: Pool): Promise<JobQueue> {
  const boss = new PgBoss({ db: { executeSql: (text, values) => pool.query(text, values) }, schedule: false });
  // These come from its housekeeping, which runs again by itself.
  boss.on("error", () => undefined);

  await guarded(async () => {
    const client = await pool.connect();
    try {
      await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${SETUP_LOCK})`);
      await boss.start();
      await boss.createQueue(QUEUE, { name: QUEUE, policy: "short", retryLimit: 0 });
    } finally {
      client.release(true);
    }
  });

  return {
    async offer(key) {
      await guarded(() => boss.send(QUEUE, { key }, { singletonKey: key }));
    },
    next: () =>
      guarded(async () => {
        const [message] = await boss.fetch<{ key: string }>(QUEUE);
        if (message) await boss.deleteJob(QUEUE, message.id);
        return message?.data.key;
      }),
    close: () => boss.stop({ graceful: false }),
  };
}
