import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseSource } from "./parse-source";

const cases = readFileSync("test/cases/inputs.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

describe("the recorded inputs", () => {
  it.each(cases.filter((entry) => !entry.expect.error))("reads $input", ({ input, expect: source }) => {
    expect(parseSource(input)).toStrictEqual(source);
  });

  const CODES = {
    "no source, only a name": "no-source",
    "missing source: --skill took it as a name": "missing-source",
    "--skill has no value": "missing-value",
    "unfilled placeholder": "placeholder",
    "local path": "local-path",
    "unsupported scheme": "unsupported-scheme",
    "path contains ..": "unsafe-path",
    "credentials in URL": "credentials-in-url",
    "marketplace source unknown": "unknown-marketplace",
    "more than one source": "several-sources",
    "not an install command": "not-an-install-command",
  };
  it.each(cases.filter((entry) => entry.expect.error))("refuses $input", ({ input, expect: { error } }) => {
    expect(() => parseSource(input)).toThrow(expect.objectContaining({ status: 422, code: CODES[error] }));
  });
});
