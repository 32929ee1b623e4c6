import type { SQL } from "drizzle-orm";

/**
 * All that differs between libSQL and PostgreSQL. Queries are written once, in the SQL that both understand.
 * A full disk or a lost database is thrown as a `SkillbentoError`.
 */
export interface Database {
  /** Runs one statement that only reads. */
  query<Row>(statement: SQL): Promise<Row[]>;
  /** Runs the statements as one transaction, which is on disk when this returns. Gives the rows of the last. */
  write<Row>(statements: SQL[]): Promise<Row[]>;
  /**
   * For deleting and migrating. No other `write` is under way, since a file must not gain a user while it is being
   * dropped as unused. On a full disk it may use the reserve.
   */
  writeAlone<Row>(statements: SQL[]): Promise<Row[]>;
  /** Removes what deleted rows left behind in the database's own files, where that can be done. */
  scrub(): Promise<void>;
  /** Throws if the database is read-only. */
  checkWritable(): Promise<void>;
  /** What is stored now. It falls as soon as something is deleted. */
  usedBytes(): Promise<number>;
  close(): Promise<void>;
}
