import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { downloadSet, SET_NAMES } from "@/bench/download/download-sets";
import { ADDRESS_FOLDER, readCorpus, readCorpusFile, readJsonLines, readSkillSet } from "@/bench/support/corpus";
import { createHttpClient } from "@/lib/net/http-client";
import { PATIENCE } from "@/test/support/patience";
import { skillText } from "@/test/support/skills";
import { setUpSources, skillNamed, skillsAt } from "@/test/support/sources";

const world = setUpSources();
const addresses = mkdtempSync(path.join(tmpdir(), "addresses-"));
const corpus = path.join(addresses, "corpus");
const repo = "acme/skills";
afterAll(() => rmSync(addresses, { recursive: true }));

function download(name, lines: object[], settings = {}) {
  writeFileSync(path.join(addresses, `${name}.jsonl`), lines.map((line) => JSON.stringify(line)).join("\n"));
  const http = createHttpClient({ mirror: world.hosts.url, patience: PATIENCE, ...settings });
  return downloadSet(name, { addresses, corpus }, http);
}

test("a labelled skill is downloaded at its pinned commit, and a lost one is named", async () => {
  const pinned = { "skills/tides/SKILL.md": skillNamed("tides", "Old text."), "skills/tides/run.py": "pass\n" };
  const repository = world.hosts.github.add(repo, pinned);
  const commit = repository.head;
  repository.push({ "skills/tides/SKILL.md": skillNamed("tides", "New text.") });
  const lines = [
    { repo, commit, dir: "skills/tides", labels: { trigger: 7 } },
    { repo, commit, dir: "skills/gone" },
  ];

  expect(await download("skills", lines)).toEqual({ lines: 1, failures: [expect.stringContaining("skills/gone")] });
  const [{ labels, content }] = readCorpus(corpus);
  expect(labels).toEqual({ trigger: 7 });
  expect(Buffer.from(content.files[0].bytes).toString()).toContain("Old text.");
  expect(content.absent).toEqual([{ path: "run.py", size: 5, reason: "not-downloaded" }]);

  expect(await download("skills", lines, { offline: true })).toMatchObject({ lines: 0 });
  expect(readCorpus(corpus)).toHaveLength(1);
});

test("a pair gets both descriptions, and a skill gets a request set from outside its folder", async () => {
  const described = (description: string) => ({ "tides/SKILL.md": skillText("Body.", { description }) });
  const repository = world.hosts.github.add(repo, described("Reads tides."));
  const testedFrom = { repo, commit: repository.head, path: "tides/SKILL.md" };
  const commit = repository.push({ ...described("Reads tide tables."), "evals/tides.json": '["low tide?"]' });

  await download("description-pairs", [{ testedFrom, currentFrom: { ...testedFrom, commit } }]);
  await download("trigger-sets", [{ repo, commit, dir: "tides", set: "evals/tides.json" }]);
  expect(readCorpusFile(corpus, "description-pairs.jsonl")).toMatchObject([
    { tested: "Reads tides.", current: "Reads tide tables." },
  ]);
  expect(readSkillSet(corpus, "trigger-sets.jsonl")).toMatchObject([{ requests: '["low tide?"]' }]);
});

test("a repository's public skills are each name once, without test data", async () => {
  const { head } = world.hosts.github.add(repo, skillsAt("a/tides", "b/tides", "a/moons", "tests/fixtures/broken"));
  await download("public-skills", [{ repo, commit: head }]);
  const names = readSkillSet(corpus, "public-skills.jsonl").map(({ content }) => content.folderName);
  expect(names.sort()).toEqual(["moons", "tides"]);
});

test.each(SET_NAMES)("every address of %s is pinned to a commit", (name) => {
  const lines = readJsonLines<any>(path.join(ADDRESS_FOLDER, `${name}.jsonl`));
  const addressed = lines.flatMap((line) => (line.testedFrom ? [line.testedFrom, line.currentFrom] : [line]));
  expect(addressed.length).toBeGreaterThan(0);
  expect(addressed.filter(({ commit }) => !/^[\da-f]{40}$/.test(commit))).toEqual([]);
});
