import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { localPathOf } from "@/lib/cli/targets";
import { noteText, setUpSources } from "./support/sources";

const cases = readFileSync(new URL("cases/faults.jsonl", import.meta.url), "utf8")
  .split("\n")
  .filter(Boolean)
  .map((line) => JSON.parse(line))
  .filter(({ input }) => input);

/** What each report must say of the command. The other commands work as typed, and get no such note. */
const WARNINGS = {
  "skill-equals-form": /installs every skill/,
  "authored-skill-hidden-by-vendored": /would fail: the installer does not look/,
  "marketplace-name-differs": /would fail: this marketplace is named "acme"/,
  "marketplace-suffix-from-repo-name": /would fail: this marketplace is named "acme"/,
  "marketplace-suffix-from-plugin-name": /would fail: this marketplace is named "acme"/,
};

const world = setUpSources();

it.each(cases)("resolves $id", async ({ id, input, files, expect: expected }) => {
  world.hosts.github.add(`acme/${id}`, files);
  expect(localPathOf(input)).toBeNull();
  const { skills } = await world.find(input);
  expect(skills.map(({ name }) => name).sort()).toEqual(expected.skills);
  for (const skill of skills) {
    const notes = noteText(await skill.load());
    if (id in WARNINGS) expect(notes).toMatch(WARNINGS[id]);
    else expect(notes).not.toMatch(/As typed/);
  }
});
