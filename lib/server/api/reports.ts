import type { StoredReport } from "@/lib/bento/stored-report";
import { toBento } from "@/lib/bento/to-bento";
import { toMarkdown } from "@/lib/export/markdown";
import { toSarif } from "@/lib/export/sarif";
import { SkillbentoError } from "@/lib/model/errors";
import { withFitChoice } from "@/lib/scoring/verdict";
import { fitChoiceFrom, type FitQuery } from "../fit-query";
import { omittedPaths } from "../kept-text";
import { BODY_LIMITS } from "./body";
import { createWithProgress } from "./events";
import { accepted } from "./jobs";
import { largeJson } from "./large-json";
import { REPORT_FORMATS } from "./requests";
import { file, formatOf, json, noContent, withUrl } from "./responses";
import type { Call } from "./route";
import { readSubmission } from "./submission";

export async function createReport(call: Call): Promise<Response> {
  const { services, site, bearerToken, spend } = call;
  await spend("evaluation");
  const submission = await readSubmission(call, BODY_LIMITS.skill);
  if (submission.judge) return accepted(site, await services.jobs.runModelOnSubmission(submission, bearerToken));
  return createWithProgress(call, "report", (control) => services.reports.create(submission, control));
}

export async function evaluateDraft(call: Call): Promise<Response> {
  await call.spend("light");
  const { input, options, skill, judge } = await readSubmission(call, BODY_LIMITS.skill);
  if (judge)
    throw new SkillbentoError("invalid-request", 400, 'A model runs only on a report. Send "judge" to /api/reports.');
  const { evaluation } = await call.services.engine.evaluate(input, options, { skill, signal: call.request.signal });
  return json({ evaluation, bento: toBento(evaluation) });
}

export async function getReport({ services, site, query, param }: Call): Promise<Response> {
  const report = forFit(await services.reports.get(param("id")), fitChoiceFrom(query));
  const { evaluation, bento } = report;
  const { name } = evaluation.skill;
  switch (formatOf(query, REPORT_FORMATS)) {
    case "json":
      return json(withUrl(site, "report", report));
    case "bento":
      return file(JSON.stringify(bento), "application/json", name, "bento.json");
    case "markdown":
      return file(toMarkdown(evaluation), "text/markdown; charset=utf-8", name, "md");
    case "sarif":
      return file(JSON.stringify(toSarif([evaluation])), "application/sarif+json", name, "sarif");
  }
}

function forFit(report: StoredReport, choice: FitQuery): StoredReport {
  if (Object.keys(choice).length === 0) return report;
  const evaluation = withFitChoice(report.evaluation, choice);
  return { ...report, evaluation, bento: toBento(evaluation) };
}

export async function deleteReport({ services, param, bearerToken }: Call): Promise<Response> {
  await services.reports.delete(param("id"), bearerToken);
  return noContent();
}

export async function getReportFiles({ services, param }: Call): Promise<Response> {
  const [{ evaluation }, files] = await Promise.all([
    services.reports.get(param("id")),
    services.reports.files(param("id")),
  ]);
  return largeJson({ files, omitted: omittedPaths(evaluation, files) });
}

export async function refreshBenchmark({ services, param, spend }: Call): Promise<Response> {
  await spend("evaluation");
  return json({ benchmark: await services.reports.refreshBenchmark(param("id")) });
}

export async function getHistory({ services, query, spend }: Call): Promise<Response> {
  await spend("read");
  const source = query.get("source");
  if (!source) throw new SkillbentoError("invalid-request", 400, 'Set "source" to <host>/<owner>/<repo>/<path>.');
  const reports = await services.reports.history(source);
  return json({ latestId: reports.find(({ countsAsLatest }) => countsAsLatest)?.id ?? null, reports });
}
