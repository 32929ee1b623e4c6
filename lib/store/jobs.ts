import { sql, type SQL } from "drizzle-orm";
import type { Job, JobKind, JobStatus } from "@/lib/model/job";
import type { Progress } from "@/lib/model/progress";
import type { Database } from "./database";
import { notFound } from "./errors";
import { newId } from "./ids";
import type { JobQueue } from "./job-queue";
import { pack, unpack, type PackedRow } from "./packing";
import type { Admit } from "./quota";

type JobRecord = Omit<Job, "id" | "url" | "result"> & { resultId: string | null };
export type JobOutcome = { resultId: string } | { error: NonNullable<Job["error"]> };

/** The right to run a job. It lapses unless it is renewed, and then another instance takes the job. */
interface Lease {
  key: string;
  token: string;
}

export interface ClaimedJob {
  lease: Lease;
  kind: JobKind;
  createdAt: string;
  /** This one included. */
  attempts: number;
  /** Whose limits the work counts against. It is forgotten when the job ends. */
  client?: string;
}

export interface JobStore {
  insert(key: string, kind: JobKind, input: unknown, client?: string): Promise<void>;
  get(key: string): Promise<JobRecord>;
  /** Undefined once the job has ended. */
  input(key: string): Promise<unknown>;
  countUnfinished(client?: string): Promise<number>;
  claim(): Promise<ClaimedJob | undefined>;
  /** False when the job has been cancelled or given to another instance; likewise `finish`. */
  renew(lease: Lease, progress: Progress | null): Promise<boolean>;
  finish(lease: Lease, outcome: JobOutcome): Promise<boolean>;
  /** Back to the queue, without counting the attempt. */
  release(lease: Lease): Promise<void>;
  /** Does nothing to a job that has ended. */
  cancel(key: string): Promise<void>;
  /** Offers again every job whose instance has gone quiet, or whose offer was lost. */
  requeueOverdue(): Promise<void>;
  /** Jobs that ended before this time. */
  purge(before: string): Promise<void>;
}

interface JobRow {
  kind: JobKind;
  status: JobStatus;
  created_at: string;
  attempts: number;
  client: string | null;
  progress: string | null;
  result_id: string | null;
  error: string | null;
}

const LEASE_MS = 10_000;
const UNFINISHED = sql`status IN ('queued', 'running')`;

const now = (): string => new Date().toISOString();
const leaseEnd = (): string => new Date(Date.now() + LEASE_MS).toISOString();
const held = ({ key, token }: Lease): SQL => sql`key = ${key} AND status = 'running' AND lease = ${token}`;

export function createJobStore(database: Database, admit: Admit, queue: JobQueue): JobStore {
  async function update(changes: SQL, condition: SQL): Promise<(JobRow & { key: string })[]> {
    return database.write([sql`UPDATE jobs SET ${changes} WHERE ${condition} RETURNING *`]);
  }

  /** What was submitted is kept for the job's sake, and not a moment longer. */
  async function end(key: string, changes: SQL, condition: SQL): Promise<void> {
    const hasEnded = sql`NOT EXISTS (SELECT 1 FROM jobs WHERE key = ${key} AND ${UNFINISHED})`;
    await database.write([
      sql`UPDATE jobs SET ${changes}, progress = NULL, client = NULL, due_at = ${now()} WHERE ${condition}`,
      sql`DELETE FROM job_inputs WHERE key = ${key} AND ${hasEnded}`,
      sql`DELETE FROM job_parts WHERE key = ${key} AND ${hasEnded}`,
    ]);
    await database.scrub();
  }

  return {
    async insert(key, kind, input, client) {
      const packed = await pack(input);
      await admit(packed.length);
      await database.write([
        sql`
          INSERT INTO jobs (key, kind, status, created_at, attempts, due_at, client)
          VALUES (${key}, ${kind}, 'queued', ${now()}, 0, ${leaseEnd()}, ${client ?? null})`,
        sql`INSERT INTO job_inputs (key, input, packed) VALUES (${key}, '', ${packed})`,
      ]);
      await queue.offer(key);
    },

    async get(key) {
      const [row] = await database.query<JobRow>(sql`SELECT * FROM jobs WHERE key = ${key}`);
      if (!row) throw notFound("job");
      return {
        kind: row.kind,
        status: row.status,
        createdAt: row.created_at,
        progress: row.progress === null ? null : (JSON.parse(row.progress) as Progress),
        resultId: row.result_id,
        error: row.error === null ? undefined : (JSON.parse(row.error) as Job["error"]),
      };
    },

    async input(key) {
      const [row] = await database.query<PackedRow>(
        sql`SELECT packed, input AS plain FROM job_inputs WHERE key = ${key}`,
      );
      return row && unpack(row);
    },

    async countUnfinished(client) {
      const theirs = client === undefined ? sql`` : sql`AND client = ${client}`;
      const [row] = await database.query<{ count: number | string }>(
        sql`SELECT count(*) AS count FROM jobs WHERE ${UNFINISHED} ${theirs}`,
      );
      return Number(row?.count);
    },

    async claim() {
      for (let key = await queue.next(); key !== undefined; key = await queue.next()) {
        const token = newId();
        const [row] = await update(
          sql`status = 'running', lease = ${token}, due_at = ${leaseEnd()}, attempts = attempts + 1`,
          sql`key = ${key} AND status = 'queued'`,
        );
        if (!row) continue;
        const { kind, created_at: createdAt, attempts, client } = row;
        return { lease: { key, token }, kind, createdAt, attempts, client: client ?? undefined };
      }
      return undefined;
    },

    async renew(lease, progress) {
      const changes = sql`due_at = ${leaseEnd()}, progress = ${progress && JSON.stringify(progress)}`;
      return (await update(changes, held(lease))).length > 0;
    },

    async finish(lease, outcome) {
      const changes =
        "resultId" in outcome
          ? sql`status = 'completed', result_id = ${outcome.resultId}`
          : sql`status = 'failed', error = ${JSON.stringify(outcome.error)}`;
      await end(lease.key, changes, held(lease));
      const ended = await database.query(sql`
        SELECT key FROM jobs WHERE key = ${lease.key} AND lease = ${lease.token} AND status IN ('completed', 'failed')`);
      return ended.length > 0;
    },

    async release(lease) {
      await update(sql`status = 'queued', lease = NULL, attempts = attempts - 1`, held(lease));
      await queue.offer(lease.key);
    },

    cancel: (key) => end(key, sql`status = 'cancelled'`, sql`key = ${key} AND ${UNFINISHED}`),

    async requeueOverdue() {
      const overdue = sql`${UNFINISHED} AND due_at < ${now()}`;
      // Reading first spares an idle server a write lock every second.
      if ((await database.query(sql`SELECT key FROM jobs WHERE ${overdue} LIMIT 1`)).length === 0) return;
      const rows = await update(sql`status = 'queued', lease = NULL, due_at = ${leaseEnd()}`, overdue);
      for (const { key } of rows) await queue.offer(key);
    },

    async purge(before) {
      await database.write([sql`DELETE FROM jobs WHERE NOT ${UNFINISHED} AND due_at < ${before}`]);
    },
  };
}
