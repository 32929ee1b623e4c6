import fc from "fast-check";
import { expect, it } from "vitest";
import { isSkillbentoError } from "@/lib/model/errors";
import { parseJson } from "./body";
import type { Call } from "./route";
import { readSubmission } from "./submission";

it("reads back any JSON", () => {
  fc.assert(
    fc.property(fc.json(), (text) => {
      expect(parseJson(Buffer.from(text))).toEqual(JSON.parse(text));
    }),
  );
});

it("answers any body and query with a submission or a 4xx error", async () => {
  const names = fc.constantFrom("input", "files", "mode", "policy", "lookup", "judge", "skill", "prompts", "__proto__");
  const body = fc.oneof(
    fc.string(),
    fc.json(),
    fc.dictionary(names, fc.jsonValue()).map((fields) => JSON.stringify(fields)),
  );
  await fc.assert(
    fc.asyncProperty(body, fc.array(fc.tuple(names, fc.string()), { maxLength: 2 }), async (text, parameters) => {
      const request = new Request("http://skillbento.invalid", { method: "POST", body: text });
      const call = { request, query: new URLSearchParams(parameters) } as Call;
      const outcome = await readSubmission(call, 100_000).catch((error: unknown) => error);
      if (isSkillbentoError(outcome)) expect([400, 413]).toContain(outcome.status);
      else
        expect(outcome).toMatchObject({ input: { kind: expect.any(String) }, options: { mode: expect.any(String) } });
    }),
  );
});
