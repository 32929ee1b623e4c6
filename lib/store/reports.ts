import { sql } from "drizzle-orm";
import type { BentoReport } from "@/lib/bento/schema";
import type { StoredReport } from "@/lib/bento/stored-report";
import type { AnalysedSkill, Analysis, EvaluatedSkill } from "@/lib/model/analysis";
import type { Benchmark } from "@/lib/model/benchmark";
import type { StoredEvaluation } from "@/lib/model/evaluation";
import type { ReportFile } from "@/lib/model/package";
import { visibilityOf, type HistoryEntry } from "@/lib/model/report";
import { upgradeEvaluation } from "@/lib/scoring/upgrade-evaluation";
import type { Database } from "./database";
import { insertFiles, prepareFiles, readFiles } from "./files";
import { latestId, NEWER_ID, readHistory, standingOf, storedKey, summaryOf, versionOf } from "./history";
import { existingRow, insertMissing, type Row } from "./rows";

export interface NewReport extends Pick<EvaluatedSkill, "evaluation" | "files"> {
  id: string;
  createdAt: string;
  /** When its source was first asked for. */
  requestedAt: string;
  /** A report has a delete token of its own, or goes with its collection. */
  owner: { tokenHash: string } | { collectionId: string };
  bento: BentoReport;
  /** To reuse for as long as this report exists. */
  reusable?: { key: string; analysis: Analysis };
}

export interface ReportStore {
  /** All or none. */
  insert(reports: NewReport[]): Promise<void>;
  /** The report as it was written, and the newest lookup made since. */
  get(id: string): Promise<{ report: StoredReport; lookup: Benchmark | null }>;
  files(id: string): Promise<ReportFile[]>;
  addLookup(id: string, checkedAt: string, benchmark: Benchmark): Promise<void>;
  /** Changes with a new lookup and with a newer report. */
  revision(id: string): Promise<string>;
  /** Newest first. */
  history(historyKey: string): Promise<HistoryEntry[]>;
  latestId(historyKey: string): Promise<string | undefined>;
  analysis(key: string): Promise<AnalysedSkill | null>;
}

interface ReportRow {
  created_at: string;
  evaluation: string;
  bento: string;
  lookup: string | null;
  newer_id: string | null;
}

const NEWEST_LOOKUP = sql`FROM lookups WHERE report_id = report.id ORDER BY checked_at DESC LIMIT 1`;

export function createReportStore(database: Database): ReportStore {
  return {
    async insert(reports) {
      const prepared = reports.map((report) => ({ report, id: report.id, files: prepareFiles(report.files) }));
      const analyses = reports.flatMap(({ id, reusable }) =>
        reusable ? [{ key: reusable.key, report_id: id, analysis: JSON.stringify(reusable.analysis) }] : [],
      );
      await database.write([
        ...insertMissing(
          "reports",
          prepared.map(({ report, files }) => rowOf(report, files.manifest)),
        ),
        ...insertFiles(prepared),
        ...insertMissing("analyses", analyses),
      ]);
    },

    async get(id) {
      const select = sql`
        SELECT created_at, evaluation, bento, (SELECT benchmark ${NEWEST_LOOKUP}) AS lookup, ${NEWER_ID} AS newer_id
        FROM reports AS report WHERE id = ${id}`;
      const row = await existingRow<ReportRow>(database, "report", id, select);
      const evaluation = upgradeEvaluation(JSON.parse(row.evaluation) as StoredEvaluation);
      const bento = JSON.parse(row.bento) as BentoReport;
      const visibility = visibilityOf(evaluation.origin);
      return {
        report: { id, createdAt: row.created_at, visibility, evaluation, bento, newerId: row.newer_id },
        lookup: row.lookup === null ? null : (JSON.parse(row.lookup) as Benchmark),
      };
    },

    async files(id) {
      const select = sql`SELECT manifest FROM reports WHERE id = ${id}`;
      const { manifest } = await existingRow<{ manifest: string }>(database, "report", id, select);
      return readFiles(database, id, manifest);
    },

    async addLookup(id, checkedAt, benchmark) {
      await database.write([
        sql`
          INSERT INTO lookups (report_id, checked_at, benchmark)
          SELECT id, ${checkedAt}, ${JSON.stringify(benchmark)} FROM reports WHERE id = ${id} ON CONFLICT DO NOTHING`,
      ]);
    },

    async revision(id) {
      const select = sql`
        SELECT (SELECT checked_at ${NEWEST_LOOKUP}) AS checked_at, ${NEWER_ID} AS newer_id
        FROM reports AS report WHERE id = ${id}`;
      const row = await existingRow<Row>(database, "report", id, select);
      return `${row.checked_at ?? "original"}/${row.newer_id ?? "newest"}`;
    },

    history: (historyKey) => readHistory(database, historyKey),
    latestId: (historyKey) => latestId(database, historyKey),

    async analysis(key) {
      const [row] = await database.query<{ id: string; manifest: string; analysis: string }>(sql`
        SELECT id, manifest, analysis FROM analyses JOIN reports ON id = report_id WHERE key = ${key}`);
      if (!row) return null;
      return { analysis: JSON.parse(row.analysis) as Analysis, files: await readFiles(database, row.id, row.manifest) };
    },
  };
}

function rowOf({ id, createdAt, requestedAt, owner, evaluation, bento }: NewReport, manifest: string): Row {
  const { historyKey } = evaluation.origin;
  return {
    id,
    created_at: createdAt,
    requested_at: requestedAt,
    token_hash: "tokenHash" in owner ? owner.tokenHash : null,
    collection_id: "collectionId" in owner ? owner.collectionId : null,
    history_key: historyKey === undefined ? null : storedKey(historyKey),
    standing: standingOf(evaluation),
    version: versionOf(evaluation),
    summary: JSON.stringify(summaryOf(evaluation)),
    manifest,
    evaluation: JSON.stringify(evaluation),
    bento: JSON.stringify(bento),
  };
}
