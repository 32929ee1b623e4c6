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
import { insertFiles, prepareFiles, readFiles, type ManifestEntry, type PreparedFiles } from "./files";
import { latestId, NEWER_ID, readHistory, standingOf, storedKey, summaryOf, versionOf } from "./history";
import { pack, unpack } from "./packing";
import type { Admit } from "./quota";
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
  /** All of them, or only the one at `path`. */
  files(id: string, path?: string): Promise<ReportFile[]>;
  addLookup(id: string, checkedAt: string, benchmark: Benchmark): Promise<void>;
  /** Changes with a new lookup and with a newer report. */
  revision(id: string): Promise<string>;
  /** Newest first. */
  history(historyKey: string): Promise<HistoryEntry[]>;
  latestId(historyKey: string): Promise<string | undefined>;
  analysis(key: string): Promise<AnalysedSkill | null>;
}

/** One value, since the three repeat each other and compress to little more than any one of them. */
interface Body {
  evaluation: StoredEvaluation;
  bento: BentoReport;
  analysis?: Analysis;
}

interface PreparedReport {
  report: NewReport;
  id: string;
  packed: Buffer;
  files: PreparedFiles;
}

interface ReportRow {
  created_at: string;
  packed: Buffer | null;
  evaluation: string;
  bento: string;
  lookup: string | null;
  newer_id: string | null;
}

const NEWEST_LOOKUP = sql`FROM lookups WHERE report_id = report.id ORDER BY checked_at DESC LIMIT 1`;

/** What a report's row, its index entries and each of its files take beside their content. */
const ROW_BYTES = { report: 1_000, file: 400 };

async function prepare(report: NewReport): Promise<PreparedReport> {
  const { id, evaluation, bento, reusable } = report;
  const body: Body = { evaluation, bento, analysis: reusable?.analysis };
  const [packed, files] = await Promise.all([pack(body), prepareFiles(report.files)]);
  return { report, id, packed, files };
}

function storedSize({ packed, files: { manifest, contents } }: PreparedReport): number {
  const fileBytes = [...contents.values()].reduce((sum, content) => sum + content.length + ROW_BYTES.file, 0);
  return ROW_BYTES.report + packed.length + manifest.length + fileBytes;
}

const entriesOf = (manifest: string): ManifestEntry[] => JSON.parse(manifest) as ManifestEntry[];

export function createReportStore(database: Database, admit: Admit): ReportStore {
  return {
    async insert(reports) {
      const prepared: PreparedReport[] = [];
      for (const report of reports) prepared.push(await prepare(report));
      await admit(prepared.reduce((sum, report) => sum + storedSize(report), 0));
      const analyses = reports.flatMap(({ id, reusable }) =>
        reusable ? [{ key: reusable.key, report_id: id, analysis: "" }] : [],
      );
      await database.write([
        ...insertMissing("reports", prepared.map(rowOf)),
        ...insertFiles(prepared),
        ...insertMissing("analyses", analyses),
      ]);
    },

    async get(id) {
      const select = sql`
        SELECT created_at, packed, evaluation, bento, (SELECT benchmark ${NEWEST_LOOKUP}) AS lookup, ${NEWER_ID} AS newer_id
        FROM reports AS report WHERE id = ${id}`;
      const row = await existingRow<ReportRow>(database, "report", id, select);
      const plain = `{"evaluation":${row.evaluation},"bento":${row.bento}}`;
      const { bento, ...body } = await unpack<Body>({ packed: row.packed, plain });
      const evaluation = upgradeEvaluation(body.evaluation);
      const visibility = visibilityOf(evaluation.origin, evaluation.options);
      return {
        report: { id, createdAt: row.created_at, visibility, evaluation, bento, newerId: row.newer_id },
        lookup: row.lookup === null ? null : (JSON.parse(row.lookup) as Benchmark),
      };
    },

    async files(id, path) {
      const select = sql`SELECT manifest FROM reports WHERE id = ${id}`;
      const { manifest } = await existingRow<{ manifest: string }>(database, "report", id, select);
      return readFiles(
        database,
        entriesOf(manifest).filter((entry) => path === undefined || entry.path === path),
      );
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
      const [row] = await database.query<{ manifest: string; packed: Buffer | null }>(sql`
        SELECT manifest, packed FROM analyses JOIN reports ON id = report_id WHERE key = ${key}`);
      const analysis = row && (await unpack<Partial<Body>>({ packed: row.packed, plain: "{}" })).analysis;
      return row && analysis ? { analysis, files: await readFiles(database, entriesOf(row.manifest)) } : null;
    },
  };
}

function rowOf({ report, packed, files }: PreparedReport): Row {
  const { id, createdAt, requestedAt, owner, evaluation } = report;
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
    manifest: files.manifest,
    evaluation: "",
    bento: "",
    packed,
  };
}
