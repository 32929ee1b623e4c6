import { expect, it } from "vitest";
import { readBentoText } from "./read-text";
import { SAMPLE_JSON } from "./sample";

it.each([
  ["bare", SAMPLE_JSON],
  ["after a byte order mark", `\uFEFF${SAMPLE_JSON}`],
  ["in a code fence", `\`\`\`json\n${SAMPLE_JSON}\n\`\`\`\n`],
  ["in a full export", `{"id": "x", "bento": ${SAMPLE_JSON}}`],
])("reads a report %s", (_, text) => {
  expect(readBentoText(text).blocks.map(({ id }) => id)).toEqual([
    "quality-overview",
    "warnings-pitfalls",
    "basic-checks",
  ]);
});

it.each([
  ["  ", "nothing to show"],
  ['{"meta": ', "not valid JSON"],
  ["null", "the top level"],
  [SAMPLE_JSON.replace('"good"', '"splendid"'), "summary.verdict"],
])("says what is wrong with %j", (text, message) => {
  expect(() => readBentoText(text)).toThrow(message);
});
