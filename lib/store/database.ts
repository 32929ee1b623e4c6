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
  /** The same, with no other `write` under way: a file must not gain a user while it is being dropped as unused. */
  writeAlone(statements: SQL[]): Promise<unknown>;
  /** Removes what deleted rows left behind in the database's own files, where that can be done. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}
