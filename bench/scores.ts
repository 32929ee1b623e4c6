import { parseArgs } from "node:util";
import { crossValidate } from "./scores/cross-validate";
import { toExample } from "./scores/fit";
import { reportAgreement } from "./scores/report-agreement";
import { reportContent } from "./scores/report-content";
import { reportFiller } from "./scores/report-filler";
import { readCorpus } from "./support/corpus";
import { crossValidateNeeds, needSamplesOf } from "./support/need-fitting";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { model: { type: "boolean" } } });
const corpus = readCorpus(positionals[0]);

const examples = corpus.map(toExample);

if (values.model) {
  const { reportModel } = await import("./scores/report-model");
  await reportModel(examples);
} else {
  const heldOut = crossValidate(examples);
  reportAgreement(heldOut);
  reportContent(heldOut);
  console.log(`\n${crossValidateNeeds(needSamplesOf(corpus))}`);
  reportFiller(heldOut);
}
