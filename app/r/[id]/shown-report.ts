import { setupQuery } from "@/components/forms/setup";
import type { ShownReport } from "@/components/report/report-links";
import { bentoToDraw } from "@/lib/bento/stored-report";
import { toBento } from "@/lib/bento/to-bento";
import { withFitChoice } from "@/lib/scoring/verdict";
import { fitChoiceFrom } from "@/lib/server/fit-query";
import { getServices } from "@/lib/server/services";

/** A report in the setup that its address names. Its page, title, preview and source view all start from this. */
export async function shownReport(id: string, query: URLSearchParams): Promise<ShownReport> {
  const report = await getServices().reports.get(id);
  const evaluation = withFitChoice(report.evaluation, fitChoiceFrom(query));
  const setup = setupQuery(evaluation.options).toString();
  if (setup === setupQuery(report.evaluation.options).toString()) {
    return { ...report, bento: bentoToDraw(report), setup: "" };
  }
  return { ...report, evaluation, bento: toBento(evaluation), setup };
}
