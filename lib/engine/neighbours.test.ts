import { afterAll, expect, it } from "vitest";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import { createHttpClient } from "@/lib/net/http-client";
import { skillText } from "@/test/support/skills";
import { createEngine } from "./engine";

const DESCRIPTIONS = {
  "invoice-reader": "Extracts totals, tax and supplier names from scanned invoices. Use when filing expenses.",
  "receipt-scanner": "Extracts totals, tax and shop names from scanned receipts. Use when filing expenses.",
  "till-reports":
    "Extracts totals and tax from scanned till rolls. For filing expenses, use receipt-scanner or invoice-reader.",
  "tide-tables": "Looks up tide times for a harbour. Use when planning a crossing.",
};

const engine = createEngine({ http: createHttpClient({ offline: true }), workers: 0 });
afterAll(() => engine.close());

const textOf = (name: string) => skillText(undefined, { name, description: DESCRIPTIONS[name] });
const limitsIn = ({ evaluation }) => evaluation.advice.fixes.find(({ id }) => id === "draw-limits")?.detail;

it("names a skill's real neighbours in a collection, unless its description already does", async () => {
  const files = Object.keys(DESCRIPTIONS).map((name) => ({
    path: `${name}/SKILL.md`,
    bytes: Buffer.from(textOf(name)),
  }));
  const advice = {};
  for await (const entry of engine.evaluateAll(await engine.find({ kind: "files", files }, "all"), DEFAULT_OPTIONS)) {
    advice[entry.name] = limitsIn(entry.result);
  }
  expect(advice).toEqual({
    "invoice-reader": expect.stringContaining("(use receipt-scanner)"),
    "receipt-scanner": expect.stringContaining("(use invoice-reader)"),
    "till-reports": undefined,
    "tide-tables": undefined,
  });
});

it("names those among the user's other skills", async () => {
  const otherSkills = Object.entries(DESCRIPTIONS).map(([name, description]) => ({ name, description }));
  const result = await engine.evaluate(
    { kind: "text", text: textOf("invoice-reader") },
    { ...DEFAULT_OPTIONS, otherSkills },
  );
  expect(limitsIn(result)).toContain("(use receipt-scanner)");
  expect(limitsIn(result)).not.toContain("tide-tables");
});
