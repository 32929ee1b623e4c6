import type { Evaluation } from "@/lib/model/evaluation";
import { fixBlocks, problemBlocks } from "./blocks/advice";
import { benchmarkBlock } from "./blocks/benchmark";
import { capabilitiesBlock, coverageBlock } from "./blocks/capabilities";
import { companionBlocks, designBlock, knowledgeBlock, signpostsBlock, tokensBlock } from "./blocks/content";
import { environmentsBlock, fitScoreBlocks, requirementsBlock } from "./blocks/fit";
import { gateBlocks, portabilityBlocks, repairBlocks } from "./blocks/gates";
import { headerBlock, metaOf, summaryOf, verdictBlock } from "./blocks/header";
import { judgementBlocks } from "./blocks/judgement";
import { notCheckedBlock, sourceNoteBlocks } from "./blocks/not-checked";
import { dimensionBlocks, gradeBlock, overviewBlocks } from "./blocks/rubrics";
import { securityBlock, syntaxErrorBlocks } from "./blocks/security";
import { testBlocks } from "./blocks/tests";
import { byImportance } from "./importance";
import type { BentoReport } from "./schema";

/** Puts an evaluation into words. The order here breaks ties between blocks of the same importance. */
export function toBento(evaluation: Evaluation): BentoReport {
  const [overview, repair, fixes] = [overviewBlocks(evaluation), repairBlocks(evaluation), fixBlocks(evaluation)];
  // The grade is a tall tile, and needs a tall one beside it even when a failed gate leaves no overview.
  const besideGrade = [...overview, ...repair, ...fixes].slice(0, 1);
  const blocks = [
    headerBlock(evaluation),
    ...gateBlocks(evaluation),
    ...besideGrade,
    gradeBlock(evaluation),
    securityBlock(evaluation),
    ...sourceNoteBlocks(evaluation),
    ...repair,
    ...judgementBlocks(evaluation),
    verdictBlock(evaluation),
    ...dimensionBlocks(evaluation),
    ...problemBlocks(evaluation),
    ...fixes,
    ...fitScoreBlocks(evaluation),
    ...testBlocks(evaluation),
    knowledgeBlock(evaluation),
    tokensBlock(evaluation),
    environmentsBlock(evaluation),
    requirementsBlock(evaluation),
    capabilitiesBlock(evaluation),
    ...syntaxErrorBlocks(evaluation),
    benchmarkBlock(evaluation),
    ...portabilityBlocks(evaluation),
    ...companionBlocks(evaluation),
    notCheckedBlock(evaluation),
    coverageBlock(evaluation),
    designBlock(evaluation),
    signpostsBlock(evaluation),
  ];
  return { meta: metaOf(evaluation), summary: summaryOf(evaluation), blocks: byImportance([...new Set(blocks)]) };
}
