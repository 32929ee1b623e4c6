import { expect, it } from "vitest";
import { whyNoText } from "./missing-text";
import { linksToLines } from "./source-link";

const files = [
  { path: "forms.md", size: 1, hash: "", isText: true },
  { path: "kit.zip", size: 1, hash: "", isText: false },
];

it("links to a line only where the report holds the text, and keeps the setup", () => {
  const linkTo = linksToLines({ id: "abc", setup: "environment=web", evaluation: { files } });
  expect(linkTo({ file: "forms.md", line: 2001 })).toBe("/r/abc/source?file=forms.md&part=2&environment=web#L2001");
  for (const file of ["kit.zip", "kit.zip!/run.sh", "harbour/hooks.json"]) {
    expect(linkTo({ file, line: 1 })).toBeUndefined();
  }
});

it.each([
  ["kit.zip", /is not text/],
  ["kit.zip!/run.sh", /inside kit\.zip/],
  ["gone.md", /no file of that name\.$/],
  ["FORMS.md", /It has forms\.md/],
])("says why %s has no text", (path, why) => {
  expect(whyNoText(path, files)).toMatch(why);
});
