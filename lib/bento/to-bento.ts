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

function shownIn(...views: View[]): (...blocks: Block[]) => Block[] {
  return (...blocks) => blocks.map((block) => ({ ...block, views }));
}

const inInstall = shownIn("install");
const inImprove = shownIn("improve");
const inBoth = shownIn("install", "improve");
const inNeither = shownIn();

/** Blocks that would say one thing twice as tiles of their own are drawn inside their host. */
function partsOf(host: Block, ...parts: Block[]): Block[] {
  return parts.map((part) => ({ ...part, partOf: host.id }));
}

function merged(host: Block, ...parts: Block[]): Block[] {
  return [host, ...partsOf(host, ...parts)];
}

/** Puts an evaluation into words. The order here breaks ties between blocks of the same importance. */
export function toBento(evaluation: Evaluation): BentoReport {
  const { plugin, integrity } = evaluation;
  const [needs, reach, clients] = [needsBlock(evaluation), capabilitiesBlock(evaluation), clientsBlock(evaluation)];
  // Where integrity was checked, syntax errors are among its findings.
  const syntaxErrors = (integrity.status === "not-run" ? inBoth : inNeither)(...syntaxErrorBlocks(evaluation));
  const blocks = [
    ...inBoth(headerBlock(evaluation), ...merged(securityBlock(evaluation), coverageBlock(evaluation))),
    ...inInstall(...(plugin ? [pluginBlock(plugin)] : [])),
    ...inBoth(...failedGateBlocks(evaluation), integrityBlock(evaluation)),
    ...syntaxErrors,
    // The header repeats these notes, beside the command that they bear on.
    ...inNeither(...sourceNoteBlocks(evaluation)),
    ...inInstall(needs),
    ...(reach.panels || reach.folds ? inInstall : inNeither)(...partsOf(needs, reach)),
    ...inImprove(
      ...haltedBlocks(evaluation),
      ...repairBlocks(evaluation),
      ...fixBlocks(evaluation),
      ...problemBlocks(evaluation),
    ),
    ...inBoth(...overviewBlocks(evaluation)),
    ...inImprove(gradeBlock(evaluation), ...judgementBlocks(evaluation), verdictBlock(evaluation)),
    ...inImprove(...dimensionBlocks(evaluation), ...testBlocks(evaluation), knowledgeBlock(evaluation)),
    ...inInstall(clients),
    ...inBoth(...partsOf(clients, ...portabilityBlocks(evaluation), ...passedGateBlocks(evaluation))),
    ...inInstall(...merged(environmentsBlock(evaluation), ...fitScoreBlocks(evaluation))),
    ...inInstall(tokensBlock(evaluation), benchmarkBlock(evaluation), ...publisherClaimBlocks(evaluation)),
    ...inBoth(...taskBlocks(evaluation)),
    ...inInstall(notCheckedBlock(evaluation)),
    ...inImprove(...companionBlocks(evaluation), designBlock(evaluation), signpostsBlock(evaluation)),
    ...inImprove(...unscoredAudienceBlocks(evaluation)),
  ];
  return { meta: metaOf(evaluation), summary: summaryOf(evaluation), blocks: byImportance(blocks) };
}
