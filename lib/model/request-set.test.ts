import { expect, test } from "vitest";
import { formatRequestSet, parseRequestSet, type RequestSet } from "./request-set";

const [YES, NO] = ["When is low tide?", "Book a ferry"];
const SET = [
  { text: YES, type: "indirect" },
  { text: NO, type: "negative" },
];
const labelled = (key: string, label = "should_trigger") => [
  { [key]: YES, [label]: true },
  { [key]: NO, [label]: false },
];

test.each([
  ["skill-creator's list", JSON.stringify(labelled("query"))],
  ["prompts for queries", JSON.stringify(labelled("prompt", "shouldTrigger"))],
  ["a list inside an object", JSON.stringify({ skill: "tides", queries: labelled("prompt") })],
  ["two lists", JSON.stringify({ should_trigger: [YES], should_not_trigger: [{ query: NO }] })],
  ["labels in quotation marks", JSON.stringify([YES, { query: NO, should_trigger: "False" }])],
  ["texts with types", JSON.stringify([{ text: YES }, { text: NO, type: "negative" }])],
  [
    "JSON Lines",
    labelled("query")
      .map((entry) => JSON.stringify(entry))
      .join("\r\n"),
  ],
  ["plain lines", `\uFEFF${YES}\r\n\r\n ! ${NO}\r\n`],
])("a set is read from %s", (_, text) => {
  expect(parseRequestSet(text)).toEqual(SET);
});

test.each([
  ['[{"query": "a",}]', /not valid JSON/],
  ['{"skill": "tides"}', /no list of requests/],
  ['["a", {"should_trigger": true}]', /Request 2 has no text/],
  ['[{"query": "a", "should_trigger": "perhaps"}]', /neither true nor false/],
  ['[{"text": "a", "type": "negatve"}]', /"type" is not one of/],
])("%s is refused with its cause", (text, message) => {
  expect(() => parseRequestSet(text)).toThrow(message);
});

test("a set that is written out is read back unchanged", () => {
  const set: RequestSet = [...(SET as RequestSet), { text: 'The "moon"\nagain', type: "ambiguous" }];
  expect(parseRequestSet(formatRequestSet(set))).toEqual(set);
  expect(JSON.parse(formatRequestSet(set))[1]).toEqual({ query: NO, should_trigger: false });
});
