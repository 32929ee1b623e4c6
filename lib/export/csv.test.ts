import { describe, expect, it } from "vitest";
import { rowOf, unreadableRowOf } from "@/test/support/collection-rows";
import { toCsv } from "./csv";

const linesOf = (csv: string) => csv.slice(1).split("\r\n").slice(0, -1);
const rowText = (name: string) => linesOf(toCsv([rowOf(name, {}, "p")]))[1];

describe("toCsv", () => {
  it("writes a byte order mark, a header and one line a skill, with a link to its report", () => {
    const csv = toCsv([rowOf("tides", { description: "Two\nlines" })], "https://site.invalid");
    const [header, row, ...rest] = linesOf(csv);
    expect([csv[0], rest]).toEqual(["\uFEFF", []]);
    expect(Object.fromEntries(header.split(",").map((column, at) => [column, row.split(",")[at]]))).toMatchObject({
      name: "tides",
      verdict: "acceptable",
      score: "33",
      grade: "C-",
      gates_passed: "true",
      description: "Two lines",
      report: "https://site.invalid/r/report-skills/tides",
    });
  });

  it.each(["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "  =1", "＝1"])(
    "keeps %j from starting a formula",
    (name) => {
      expect(rowText(name).startsWith(`'${name.trim()},`)).toBe(true);
    },
  );

  it("keeps a formula from starting after a semicolon, where some locales split", () => {
    expect(rowText("a;=1+1")).toMatch(/^a;'=1\+1,/);
  });

  it("quotes commas and quotes, and leaves markup, emoji and Chinese as they are", () => {
    expect(rowText('<b>"技能", 🍱</b>')).toMatch(/^"<b>""技能"", 🍱<\/b>",p,/);
  });

  it("gives the answer and its first reason after the columns that programs already read", () => {
    const row = rowOf("tides");
    const answer = { level: "faulty", reasons: [{ text: "A file is missing." }] } as const;
    const [header, line] = linesOf(toCsv([{ ...row, digest: { ...row.digest, answer } }], "https://site.invalid"));
    expect(header).toMatch(/,description,report,answer,answer_reason$/);
    expect(line).toMatch(/,faulty,A file is missing\.$/);
  });

  it("leaves unknown values empty, never zero", () => {
    expect(linesOf(toCsv([unreadableRowOf("huge", "Too large")]))[1]).toMatch(
      /^huge,skills\/huge,not-evaluated,{16}Too large,{4}$/,
    );
  });
});
