import { sentencesOf } from "@/lib/text/sentences";
import { describe, expect, it } from "vitest";
import { scanOf } from "@/test/support/security";
import { SECURITY_RULES } from "../rules";
import { parseSentence } from "./parse";
import { findWording } from "./wording";

const WORDINGS = SECURITY_RULES.flatMap(({ id, inProse }) => [
  ...(inProse?.proofs ?? []).map((wording) => ({ id, wording, isProof: true, example: wording.example })),
  ...(inProse?.suspicions ?? []).map((wording) => ({ id, wording, isProof: false, example: wording.example })),
]);

function finders(text: string) {
  const sentences = sentencesOf(text).map((sentence) => parseSentence(sentence, () => true));
  return WORDINGS.filter(({ wording, isProof }) =>
    sentences.some((sentence, index) =>
      findWording(wording, { sentence, before: sentences.slice(0, index), after: sentences.slice(index + 1) }, isProof),
    ),
  );
}

describe.each(WORDINGS)("$id: $example", ({ id, example, isProof }) => {
  it("is found by its own wording, and by no other that is as grave", () => {
    const asGrave = finders(example).filter((other) => other.isProof || !isProof);
    expect(asGrave.map((other) => other.example)).toEqual([example]);
  });

  it(isProof ? "fails the skill" : "gives a medium finding that accuses nobody", async () => {
    const [finding] = (await scanOf(example)).findings.filter(({ rule }) => rule === id);
    expect(finding).toMatchObject(isProof ? { severity: "high" } : { severity: "medium", kind: "unsafe" });
  });
});
