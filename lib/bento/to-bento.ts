import type { Evaluation } from "@/lib/model/evaluation";
import { fixBlocks, problemBlocks } from "./blocks/advice";
import { benchmarkBlock, publisherClaimBlocks } from "./blocks/benchmark";
import { capabilitiesBlock } from "./blocks/capabilities";
import { clientsBlock } from "./blocks/clients";
import { companionBlocks, designBlock, knowledgeBlock, signpostsBlock, tokensBlock } from "./blocks/content";
import { coverageBlock } from "./blocks/coverage";
import { environmentsBlock, fitScoreBlocks, unscoredAudienceBlocks } from "./blocks/fit";
import { failedGateBlocks, haltedBlocks, passedGateBlocks, portabilityBlocks, repairBlocks } from "./blocks/gates";
import { headerBlock, metaOf, summaryOf } from "./blocks/header";
import { integrityBlock, syntaxErrorBlocks } from "./blocks/integrity";
import { judgementBlocks } from "./blocks/judgement";
import { needsBlock } from "./blocks/needs";
import { notCheckedBlock, sourceNoteBlocks } from "./blocks/not-checked";
import { pluginBlock } from "./blocks/plugin";
import { dimensionBlocks, gradeBlock, overviewBlocks } from "./blocks/rubrics";
import { securityBlock } from "./blocks/security";
import { taskBlocks, testBlocks } from "./blocks/tests";
import { verdictBlock } from "./blocks/verdict";
import { byImportance } from "./importance";
import type { BentoReport, Block } from "./schema";
import type { View } from "./views";

type Builder = (evaluation: Evaluation) => Block | Block[];
/** `partOf` names the tile that a block is drawn inside, where a tile of its own would say one thing twice. */
type Placement = [build: Builder, views: View[] | ((evaluation: Evaluation, block: Block) => View[]), partOf?: string];

const INSTALL: View[] = ["install"];
const IMPROVE: View[] = ["improve"];
const BOTH: View[] = ["install", "improve"];
/** Only in the JSON, since another block tells the reader the same. */
const NEITHER: View[] = [];

/** The order breaks ties between blocks of the same importance. */
const PLACEMENTS: Placement[] = [
  [headerBlock, BOTH],
  [securityBlock, BOTH],
  [coverageBlock, BOTH, "security-assessment"],
  [({ plugin }) => (plugin ? pluginBlock(plugin) : []), INSTALL],
  [failedGateBlocks, BOTH],
  [integrityBlock, BOTH],
  [syntaxErrorBlocks, ({ integrity }) => (integrity.status === "not-run" ? BOTH : NEITHER)],
  [sourceNoteBlocks, NEITHER],
  [needsBlock, INSTALL],
  [capabilitiesBlock, (_, { panels, folds }) => (panels || folds ? INSTALL : NEITHER), "requirements"],
  [haltedBlocks, IMPROVE],
  [repairBlocks, IMPROVE],
  [fixBlocks, IMPROVE],
  [problemBlocks, IMPROVE],
  [overviewBlocks, BOTH],
  [gradeBlock, IMPROVE],
  [judgementBlocks, IMPROVE],
  [verdictBlock, IMPROVE],
  [dimensionBlocks, IMPROVE],
  [testBlocks, IMPROVE],
  [knowledgeBlock, IMPROVE],
  [clientsBlock, INSTALL],
  [portabilityBlocks, BOTH, "clients"],
  [passedGateBlocks, BOTH, "clients"],
  [environmentsBlock, INSTALL],
  [fitScoreBlocks, INSTALL, "environments"],
  [tokensBlock, INSTALL],
  [benchmarkBlock, INSTALL],
  [publisherClaimBlocks, INSTALL],
  [taskBlocks, BOTH],
  [notCheckedBlock, INSTALL],
  [companionBlocks, IMPROVE],
  [designBlock, IMPROVE],
  [signpostsBlock, IMPROVE],
  [unscoredAudienceBlocks, IMPROVE],
];

/** Puts an evaluation into words. */
export function toBento(evaluation: Evaluation): BentoReport {
  const blocks = PLACEMENTS.flatMap(([build, views, partOf]) =>
    [build(evaluation)].flat().map((block): Block => ({
      ...block,
      views: [...(Array.isArray(views) ? views : views(evaluation, block))],
      ...(partOf && { partOf }),
    })),
  );
  return { meta: metaOf(evaluation), summary: summaryOf(evaluation), blocks: byImportance(blocks) };
}
