import { expect, it } from "vitest";
import { pathsOf, setUpSources } from "../support/sources";
import { LAYOUTS } from "./layouts";

// `npm run test:installers` holds the same layouts against the real installer.

const world = setUpSources();

it.each(LAYOUTS)("finds what the skills installer installs from $title", async (layout) => {
  world.hosts.github.add("acme/sea", layout.files);
  const command = ["npx skills add acme/sea", ...layout.flags].join(" ");
  expect(await world.paths(command, "installable")).toEqual(expect.arrayContaining(layout.installs));
  if (!layout.isUncertain) expect(pathsOf((await world.find(command)).skills).sort()).toEqual(layout.installs);
});

it("gives the guard every skill of the name, and no other", async () => {
  const moon = { "skills/moon/SKILL.md": "---\nname: moon\ndescription: Phases.\n---\n" };
  world.hosts.github.add("acme/sea", { ...LAYOUTS[0].files, ...moon });
  expect(await world.paths("npx skills add acme/sea --skill tides", "installable")).toEqual(["skills/a", "skills/b"]);
});
