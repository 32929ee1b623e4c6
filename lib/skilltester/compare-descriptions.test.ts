import { expect, it } from "vitest";
import { compareDescriptions } from "./compare-descriptions";

const matchOf = (tested: string, current: string, name?: string) =>
  compareDescriptions({ name, tested, current }).match;

it("is exact across spacing only", () => {
  expect(matchOf(" Sorts a\n  book list.", "Sorts a book list.\t")).toBe("exact");
  expect(matchOf("Sorts a book list.", "sorts a book list")).toBe("near");
});

it.each([
  [
    "an added sentence",
    "Looks up tide times for a harbour.",
    "Looks up tide times for a harbour. Use when planning a crossing, a dive or a beach walk.",
  ],
  [
    "an added capability",
    "Extract text and tables from PDF files.",
    "Extract text, tables and images from PDF files, fill forms, and merge documents.",
  ],
  [
    "a trimmed ending",
    "Plans crop rotation for small farms - balances nitrogen and pests over five seasons",
    "Plans crop rotation for small farms",
  ],
  [
    "the same first sentence",
    "Drafts museum wall labels. Keeps to sixty words and a plain register.",
    "Drafts museum wall labels. Trigger on exhibition captions, gallery panels or audio guides.",
  ],
  [
    "a rewording",
    "Optimises slow SQL queries by analysing plans and indexes.",
    "Use when optimizing a slow SQL query: analyzes the plan and suggests an index.",
  ],
  ["a product's new version", "Migrates projects to Vue 2 with codemods.", "Migrates projects to Vue 3 with codemods."],
  [
    "a rewrite that keeps its lead",
    "Plans apiary inspections through the season, with a checklist for brood, stores and swarm signs.",
    "Apiary inspection planner for the beekeeping season. Use when opening hives, judging brood, or keeping varroa records.",
  ],
  ["a prefix", "Archive a thread", "Mailroom: Archive a thread."],
  ["a longer Chinese text", "查询港口的潮汐时间和水位。", "查询港口的潮汐时间和水位，并给出出海建议。"],
])("takes %s for a revision", (_change, tested, current) => {
  expect(matchOf(tested, current)).toBe("near");
});

it.each([
  ["another subject", "Looks up tide times for a harbour.", "Rolls dice for tabletop games."],
  [
    "another platform",
    "Deploy containers to AWS with health checks and rollbacks.",
    "Deploy containers to Azure with health checks and rollbacks.",
  ],
  [
    "another leading product",
    "Postgres schema migrations with zero downtime and safe rollbacks.",
    "MongoDB schema migrations with zero downtime and safe rollbacks.",
  ],
  [
    "a related language",
    "Testing patterns for C# services with fixtures.",
    "Testing patterns for C++ services with fixtures.",
  ],
  [
    "the opposite action",
    "Encrypt files in a folder with a passphrase.",
    "Decrypt files in a folder with a passphrase.",
  ],
  ["the opposite direction", "Convert Markdown files to HTML.", "Convert HTML files to Markdown."],
  [
    "shared scaffolding only",
    "Use this skill when the user asks for help with sourdough.",
    "Use this skill when the user asks for help with mortgages.",
  ],
  [
    "a sibling that repeats a subject of its own",
    "Care guide for houseplants. Use when watering orchids, repotting orchids or treating pests on orchids.",
    "Care guide for garden and houseplants. Use when watering ferns, repotting ferns or treating pests on ferns.",
  ],
  ["another Chinese text", "查询港口的潮汐时间和水位。", "为桌面游戏投掷骰子并记录回合。"],
  ["an empty text", "", ""],
  ["no words", "…", "!!!"],
])("refuses %s", (_change, tested, current) => {
  expect(matchOf(tested, current)).toBe("different");
});

it("uses the name to see which word is decisive, and says which", () => {
  const [tested, current] = ["invoices", "contracts"].map(
    (noun) => `Reviews ${noun} for missing dates, totals and signatures.`,
  );
  expect(compareDescriptions({ name: "invoice-review", tested, current })).toEqual({
    match: "different",
    reasons: ['The subject has changed from "invoices" to "contracts".'],
  });
});
