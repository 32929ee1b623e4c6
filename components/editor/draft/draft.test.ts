import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { openArchive } from "@/lib/sources/archive/open-archive";
import { zipOf } from "./download";
import { firstAfter, problemWithPath, tidyPath, withChanges } from "./draft";
import { STARTER } from "./starter";

describe('the grade from which "so far" counts', () => {
  const after = (...steps: [string, number][]) =>
    steps.reduce((first, [text, grade]) => firstAfter({ first, files: [{ path: "SKILL.md", text }] }, grade), undefined)
      ?.grade;

  it("is the sample's while the sample is being edited", () => {
    expect(after([STARTER, 70], [`${STARTER}\nMore.`, 75])).toBe(70);
  });

  it("is that of the author's own first text, which is never a blank one", () => {
    expect(after([STARTER, 70], ["", 5], ["My own skill", 30], ["My better skill", 50])).toBe(30);
  });
});

it("applies a rename, a new text and a run bit, and leaves the other files as they are", () => {
  const files = [
    { path: "skill.md", base64: "//4=" },
    { path: "run.sh", text: "ls" },
    { path: "notes.md", text: "" },
  ];
  const changed = withChanges(files, [
    { path: "SKILL.md", renamedFrom: "skill.md", text: "New" },
    { path: "run.sh", executable: true },
  ]);
  expect(changed).toEqual([
    { path: "SKILL.md", text: "New" },
    { path: "run.sh", text: "ls", executable: true },
    files[2],
  ]);
  expect(changed[2]).toBe(files[2]);
});

it.each([
  [" ./references\\notes.md ", null],
  ["/", "Give the file a name"],
  ["../notes.md", "inside the skill's folder"],
  ["C:\\notes.md", "inside the skill's folder"],
  ["skill.md", "clashes with SKILL.md"],
  ["scripts", "clashes with scripts/run.sh"],
  ["SKILL.md/notes.md", "clashes with SKILL.md"],
])("checks the path %j", (typed, problem) => {
  const found = problemWithPath(tidyPath(typed), [{ path: "SKILL.md" }, { path: "scripts/run.sh" }]);
  expect(found).toEqual(problem && expect.stringContaining(problem));
});

describe("the downloaded zip", () => {
  it("keeps run bits, and gives one to a script whose source kept none", async () => {
    const script = "#!/bin/sh\n";
    const files = [
      { path: "SKILL.md", text: "Text" },
      { path: "a.sh", text: script },
      { path: "b.sh", text: script, executable: false },
    ];
    const { entries } = await openArchive((await zipOf("mooring", files)).bytes);
    expect([...entries].filter(([, entry]) => entry.executable).map(([path]) => path)).toEqual(["mooring/a.sh"]);
  });

  it("does not take a folder's name from a name that leaves it", async () => {
    const { fileName, bytes } = await zipOf("../../elsewhere", [{ path: "SKILL.md", text: "Text" }]);
    expect([fileName, ...Object.keys(unzipSync(bytes))]).toEqual(["skill.zip", "skill/SKILL.md"]);
  });
});
