import { isDeepStrictEqual } from "node:util";
import { sql, type SQL } from "drizzle-orm";
import type { Evaluation } from "@/lib/model/evaluation";
import type { Options } from "@/lib/model/options";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import { visibilityOf, type HistoryEntry } from "@/lib/model/report";
import type { Database } from "./database";
import { sha256 } from "./ids";

/**
 * A report's place in its source's history. Only a `default` one can be the latest. A `variant` is of another
 * revision or has other options. An `unlisted` one has no public source, or holds prompts or skills of its maker's own.
 */
type Standing = "default" | "variant" | "unlisted";
type Summary = Omit<HistoryEntry, "id" | "createdAt" | "countsAsLatest">;

/** Of each standing, so that a flood of variants cannot push the real history out. */
const MAX_ENTRIES = 500;

// By the time of the request, not of the save: a slow audit of an old head must not overtake a report of the new one.
const NEWEST_FIRST = sql`ORDER BY requested_at DESC, created_at DESC, id DESC`;

export function standingOf({ origin, options, judgement }: Evaluation): Standing {
  if (visibilityOf(origin, options) === "unlisted") return "unlisted";
  return origin.isDefaultHead && judgement === undefined && areDefault(options) ? "default" : "variant";
}

function areDefault({ lookup, policy, ...others }: Options): boolean {
  return lookup !== false && policy === undefined && isDeepStrictEqual(others, DEFAULT_OPTIONS);
}

/** Differs between two reports of a source when the later one has something new to say. */
export function versionOf({ skill, engineVersion }: Evaluation): string {
  return `${skill.contentHash}@${engineVersion}`;
}

export function summaryOf({
  skill,
  origin,
  engineVersion,
  mode,
  answer,
  verdict,
  quality,
  grade,
  security,
}: Evaluation): Summary {
  return {
    name: skill.name,
    contentHash: skill.contentHash,
    commit: skill.commit,
    committedAt: origin.committedAt,
    ref: origin.ref,
    engineVersion,
    mode,
    answer: answer.level,
    verdict,
    quality: quality?.total ?? null,
    grade: grade.total,
    letter: grade.letter,
    securityPassed: security.passed,
  };
}

/** Hashed, since a key from a stranger's path may be longer than an index allows or hold a null character. */
export function storedKey(historyKey: string): string {
  return sha256(historyKey);
}

/** For a query in which the report is `report`: the id of its source's latest, if that is later and differs. */
export const NEWER_ID: SQL = sql`(
  SELECT CASE WHEN latest.requested_at > report.requested_at AND latest.version <> report.version THEN latest.id END
  FROM reports AS latest WHERE latest.history_key = report.history_key AND latest.standing = 'default'
  ${NEWEST_FIRST} LIMIT 1)`;

export async function latestId(database: Database, historyKey: string): Promise<string | undefined> {
  const [row] = await database.query<{ id: string }>(newest(sql`id`, historyKey, "default", 1));
  return row?.id;
}

export async function readHistory(database: Database, historyKey: string): Promise<HistoryEntry[]> {
  const columns = sql`id, created_at, requested_at, standing, summary`;
  const rows = await database.query<{ id: string; created_at: string; standing: Standing; summary: string }>(sql`
    SELECT * FROM (${newest(columns, historyKey, "default", MAX_ENTRIES)}) AS defaults
    UNION ALL SELECT * FROM (${newest(columns, historyKey, "variant", MAX_ENTRIES)}) AS variants
    ${NEWEST_FIRST}`);
  return rows.map((row) => ({
    id: row.id,
    createdAt: row.created_at,
    countsAsLatest: row.standing === "default",
    ...(JSON.parse(row.summary) as Summary),
  }));
}

function newest(columns: SQL, historyKey: string, standing: Standing, limit: number): SQL {
  return sql`
    SELECT ${columns} FROM reports WHERE history_key = ${storedKey(historyKey)} AND standing = ${standing}
    ${NEWEST_FIRST} LIMIT ${limit}`;
}
