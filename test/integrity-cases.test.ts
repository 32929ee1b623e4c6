import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { describe, expect, it } from "vitest";
import { folderOf, integrityOf } from "./support/integrity";

interface FaultCase {
  id: string;
  kind: string;
  input?: string;
  files: Record<string, string>;
  expect: { problemAt?: { file: string; line: number }; noProblem?: true };
}

const RULES_BY_KIND: Record<string, string[]> = {
  "dollar-digit-substitution": ["argument-substitution"],
  "accidental-load-time-command": ["accidental-command"],
  "load-time-example-in-fence": ["accidental-command"],
  "file-outside-skill": ["missing-file", "outside-skill"],
  "missing-script": ["missing-file", "wrong-folder"],
  "case-mismatch": ["wrong-case"],
  "dead-link-in-companion": ["dead-link"],
  "crlf-shell-script": ["script-line-endings"],
  "script-not-executable": ["not-executable"],
  "hard-coded-path": ["authors-path", "install-folder-assumed"],
  "undeclared-dependency": ["undeclared-package"],
  "script-import-fails": ["import-needs-package"],
  "documented-flag-unknown": ["unknown-option"],
  "script-syntax": ["script-does-not-parse", "needs-newer-python"],
  "shadows-built-in": ["shadows-built-in"],
  "file-name-invalid-on-windows": ["windows-file-name"],
  "manual-only-not-honoured": ["manual-only-ignored"],
  "unclosed-fence": ["unclosed-fence"],
};

const cases = readFileSync(new URL("cases/faults.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as FaultCase);

/** The findings of the case's first skill, installed without the files around it. */
async function findingsOf({ files }: FaultCase) {
  const folder = posix.dirname(Object.keys(files).find((path) => path.endsWith("SKILL.md")) ?? "");
  const own = Object.entries(files)
    .filter(([path]) => path.startsWith(`${folder}/`))
    .map(([path, text]) => [posix.relative(folder, path), text]);
  return (await integrityOf(folderOf(Object.fromEntries(own)))).findings;
}

describe("the cases of broken skills", () => {
  it.each(cases.filter((each) => each.kind in RULES_BY_KIND && each.expect.problemAt))(
    "finds $id and no more",
    async (each) => {
      expect(await findingsOf(each)).toMatchObject([
        { ...each.expect.problemAt, rule: expect.toBeOneOf(RULES_BY_KIND[each.kind]) },
      ]);
    },
  );

  it.each(cases.filter((each) => each.expect.noProblem))("finds nothing in $id", async (each) => {
    expect(await findingsOf(each)).toEqual([]);
  });

  it.each(cases.filter(({ kind }) => kind.startsWith("false-alarm")))("finds no error in $id", async (each) => {
    expect((await findingsOf(each)).filter(({ severity }) => severity === "error")).toEqual([]);
  });

  it.each(cases.filter(({ kind }) => kind === "claude-ai-upload-limit"))("names claude.ai for $id", async (each) => {
    expect(await findingsOf(each)).toMatchObject([
      { rule: "upload-limit", message: expect.stringContaining("claude.ai") },
    ]);
  });
});
