// The entry of the report page's server bundle. The front server calls it for /r/:id, in place of Next.
import type { ReactNode } from "react";
import { renderToString } from "react-dom/server";
import { setupQuery } from "@/components/forms/setup";
import { ReportView } from "@/components/report/report-view";
import { ProblemPage, SERVER_FAULT } from "@/components/ui/problem-page";
import { toBento } from "@/lib/bento/to-bento";
import { isSkillbentoError } from "@/lib/model/errors";
import { VERDICT_LABELS } from "@/lib/model/labels";
import { shorten } from "@/lib/model/words";
import { withFitChoice } from "@/lib/scoring/verdict";
import { fitChoiceFrom } from "@/lib/server/fit-query";
import type { RenderedPage, ReportRequest } from "@/lib/server/front/report-page";
import { getServices } from "@/lib/server/services";
import { siteUrl } from "@/lib/server/site-url";
import { ReportDocument } from "./report-document";
import { ShareTags, UNLISTED_TAGS } from "./share-tags";

const htmlOf = (document: ReactNode): string => `<!DOCTYPE html>${renderToString(document)}`;

async function reportPage({ id, query: asked, host, nonce }: ReportRequest): Promise<ReactNode> {
  const { reports, settings } = getServices();
  const report = await reports.get(id);
  const { evaluation, bento, visibility } = report;
  const { mode, environment, userLevel, policy } = {
    ...evaluation.options,
    mode: evaluation.mode,
    ...fitChoiceFrom(asked),
  };
  const setup = { mode, environment, userLevel, policy };
  const query = setupQuery(setup).toString();
  const adjusted = query !== setupQuery(evaluation.options).toString();

  const site = siteUrl({ get: () => host ?? null });
  const title = `${shorten(bento.meta.skillName, 80)}: ${VERDICT_LABELS[bento.summary.verdict]}`;
  const description = `${evaluation.score.summary}. ${bento.summary.oneLiner}`;
  const head = <ShareTags title={title} description={description} url={`${site}/r/${id}`} visibility={visibility} />;
  return (
    <ReportDocument title={title} head={head} nonce={nonce}>
      <ReportView
        report={report}
        bento={adjusted ? toBento(withFitChoice(evaluation, setup)) : bento}
        setup={setup}
        query={adjusted ? query : ""}
        site={site}
        offline={settings.offline}
      />
    </ReportDocument>
  );
}

export async function renderReport(request: ReportRequest): Promise<RenderedPage> {
  try {
    return { status: 200, html: htmlOf(await reportPage(request)) };
  } catch (cause) {
    if (!isSkillbentoError(cause)) getServices().log.error({ err: cause }, "report page failed");
    const error = isSkillbentoError(cause) ? cause : SERVER_FAULT;
    const html = htmlOf(
      <ReportDocument title="No report to show" head={UNLISTED_TAGS} nonce={request.nonce}>
        <ProblemPage error={error} />
      </ReportDocument>,
    );
    return { status: error.status, html };
  }
}
