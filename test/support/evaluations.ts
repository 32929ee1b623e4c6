import { analyse } from "@/lib/engine/analyse";
import { assemble } from "@/lib/engine/assemble";
import { fingerprintOf } from "@/lib/engine/fingerprint";
import { notTested } from "@/lib/model/benchmark-messages";
import { optionsSchema, type Options } from "@/lib/model/options";
import type { Origin } from "@/lib/model/package";
import { contentOf } from "./skills";

type Files = Parameters<typeof contentOf>[0];

const PASTED: Origin = { kind: "paste", label: "Pasted text", isDefaultHead: false, notes: [] };

/** Runs the real analysis in this thread, with no source and no SkillTester. */
export async function evaluatedSkillOf(files: Files, chosen: Partial<Options> = {}, origin = PASTED) {
  const content = contentOf(files);
  const options = optionsSchema.parse(chosen);
  const analysed = await analyse({
    content,
    fingerprint: await fingerprintOf(content),
    options: { ...options, testTriggers: options.mode === "full" },
  });
  const evaluation = assemble(analysed.analysis, { origin, path: "" }, options, notTested("not-requested"));
  return { evaluation, files: analysed.files };
}

export async function evaluationOf(files: Files, chosen: Partial<Options> = {}, origin = PASTED) {
  return (await evaluatedSkillOf(files, chosen, origin)).evaluation;
}
