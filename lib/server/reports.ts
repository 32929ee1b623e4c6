import type { StoredReport } from "@/lib/bento/stored-report";
import { toBento } from "@/lib/bento/to-bento";
import type { EvaluatedSkill } from "@/lib/model/analysis";
import type { Benchmark } from "@/lib/model/benchmark";
import { SkillbentoError } from "@/lib/model/errors";
import type { ReportFile } from "@/lib/model/package";
import type { RunControl } from "@/lib/model/progress";
import { visibilityOf, type HistoryEntry } from "@/lib/model/report";
import { canonicalHistoryKey } from "@/lib/sources/history-key";
import { newId } from "@/lib/store/ids";
import type { NewReport } from "@/lib/store/reports";
import type { Context, Submission, WithToken } from "./context";
import { deleteStored } from "./delete-stored";
import { withKeptText } from "./kept-text";
import { hashToken } from "./tokens";

export interface ReportService {
  create(submission: Submission, control?: RunControl): Promise<WithToken<StoredReport>>;
  /** Stores what has been evaluated already. */
  save(evaluated: EvaluatedSkill, tokenHash: string, requestedAt?: string): Promise<StoredReport>;
  get(id: string): Promise<StoredReport>;
  /** All that it keeps, or only the one at `path`. */
  files(id: string, path?: string): Promise<ReportFile[]>;
  delete(id: string, token: string | undefined): Promise<void>;
  /** Asks SkillTester again and records its answer beside the report. An outage throws, and replaces nothing. */
  refreshBenchmark(id: string): Promise<Benchmark>;
  /** Newest first. Empty for a source that has no reports. */
  history(historyKey: string): Promise<HistoryEntry[]>;
  latest(historyKey: string): Promise<StoredReport | null>;
}

export function newReport(
  { cache }: Context,
  evaluated: EvaluatedSkill,
  owner: NewReport["owner"],
  requestedAt: string,
): NewReport {
  const { evaluation, files, analysisKey } = withKeptText(evaluated);
  const createdAt = new Date().toISOString();
  const bento = toBento(evaluation);
  return { id: newId(), createdAt, requestedAt, owner, evaluation, bento, files, reusable: cache.take(analysisKey) };
}

export function createReportService(context: Context): ReportService {
  const { store, engine } = context;

  async function save(
    evaluated: EvaluatedSkill,
    tokenHash: string,
    requestedAt = new Date().toISOString(),
  ): Promise<StoredReport> {
    const report = newReport(context, evaluated, { tokenHash }, requestedAt);
    await store.reports.insert([report]);
    const { id, createdAt, evaluation, bento } = report;
    const visibility = visibilityOf(evaluation.origin, evaluation.options);
    return { id, createdAt, visibility, evaluation, bento, newerId: null };
  }

  async function get(id: string): Promise<StoredReport> {
    const { report, lookup } = await store.reports.get(id);
    if (lookup === null) return report;
    const evaluation = { ...report.evaluation, benchmark: lookup };
    return { ...report, evaluation, bento: toBento(evaluation) };
  }

  return {
    async create({ input, options, skill }, control = {}) {
      const requestedAt = new Date().toISOString();
      const evaluated = await engine.evaluate(input, options, { ...control, skill });
      // Whoever has gone away would never get the delete token.
      control.signal?.throwIfAborted();
      control.onProgress?.({ step: "store", message: "Saving the report" });
      const deleteToken = newId();
      return { ...(await save(evaluated, hashToken(deleteToken), requestedAt)), deleteToken };
    },
    save,
    get,
    // Evidence from inside an archive is shown when it is asked for, but is no file of the skill's.
    files: async (id, path) =>
      (await store.reports.files(id, path)).filter((file) => path !== undefined || !file.path.includes("!/")),
    delete: (id, token) => deleteStored(context, "report", id, token),

    async refreshBenchmark(id) {
      const { skill, origin } = (await store.reports.get(id)).report.evaluation;
      const found = await engine.skilltester.lookup({ name: skill.name, description: skill.description, origin });
      if (found.reason === "offline") {
        throw new SkillbentoError(
          "offline",
          503,
          "This server makes no outside requests, so it cannot ask SkillTester.",
        );
      }
      if (found.reason === "unavailable") {
        const message = "SkillTester did not answer, so the report keeps what it had. Try again later.";
        throw new SkillbentoError("skilltester-unavailable", 503, message, { retryAfterSeconds: 60 });
      }
      const benchmark = { ...found, checkedAt: new Date().toISOString() };
      await store.reports.addLookup(id, benchmark.checkedAt, benchmark);
      return benchmark;
    },

    history: (historyKey) => store.reports.history(canonicalHistoryKey(historyKey)),
    async latest(historyKey) {
      const id = await store.reports.latestId(canonicalHistoryKey(historyKey));
      return id === undefined ? null : get(id);
    },
  };
}
