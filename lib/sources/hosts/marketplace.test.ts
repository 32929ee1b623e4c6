import { expect, it } from "vitest";
import { zipOf } from "@/test/support/archives";
import { noteText, pathsOf, refusal, skillsAt, setUpSources } from "@/test/support/sources";
import { sha256 } from "@/test/support/stand-ins/registries";

const world = setUpSources();
const ADD = "/plugin marketplace add acme/market";
const install = (plugin: string) => `${ADD}\n/plugin install ${plugin}@acme`;
const add = (plugins, files = {}, path = "acme/market") =>
  world.hosts.github.add(path, {
    ".claude-plugin/marketplace.json": JSON.stringify({ name: "acme", plugins }),
    ...files,
  });

it("adds a plugin's list to its skills folder, but lets the list replace it at the root", async () => {
  add(
    [
      { name: "office", source: "./", skills: ["./skills/pdf"] },
      { name: "tools", source: "./plugins/tools", skills: "./extra" },
    ],
    {
      ...skillsAt("skills/pdf", "skills/docx", "plugins/tools/skills/lint", "plugins/tools/extra/fmt"),
      "plugins/tools/hooks/hooks.json": "{}",
    },
  );
  expect(await world.paths(install("office"))).toEqual(["skills/pdf"]);
  const tools = await world.find(install("tools"));
  expect(pathsOf(tools.skills)).toEqual(["plugins/tools/skills/lint", "plugins/tools/extra/fmt"]);
  expect(noteText(await tools.skills[0].load())).toMatch(/also installs hooks/);
  expect(await world.paths(ADD, "all")).toHaveLength(3);
  await expect(world.find(install("nope"))).rejects.toEqual(refusal("plugin-not-found", /"office", "tools"/));
});

it("knows the official marketplaces by name", async () => {
  add([{ name: "documents", source: "./" }], skillsAt("skills/pdf"), "anthropics/skills");
  expect(await world.paths("/plugin install documents@anthropic-agent-skills")).toEqual(["skills/pdf"]);
});

it("fetches plugins that live elsewhere, and names those it cannot", async () => {
  const far = world.hosts.github.add("globex/tools", skillsAt("skills/lint", "sub/skills/fmt"));
  const pinned = far.head;
  far.push(skillsAt("skills/later", "sub/skills/fmt"));
  const zip = zipOf(skillsAt("plugin/skills/packed"));
  world.hosts.file("https://site.invalid/p.zip", zip);
  add([
    { name: "a", source: { source: "github", repo: "globex/tools", ref: "main", sha: pinned } },
    { name: "b", source: { source: "git-subdir", url: "https://github.com/globex/tools.git", path: "sub" } },
    { name: "c", source: { source: "archive", url: "https://site.invalid/p.zip", sha256: sha256(zip) } },
    { name: "d", source: { source: "command", command: "make-plugin" } },
    { name: "e", source: { source: "url", url: "https://github.com/globex/gone.git" } },
  ]);
  const listing = await world.find(ADD, "all");
  expect(pathsOf(listing.skills)).toEqual(["a/skills/lint", "b/sub/skills/fmt", "c/skills/packed"]);
  expect(listing.origin.notes.map(({ code }) => code)).toEqual(["plugin-not-fetched", "plugin-not-fetched"]);
  expect((await listing.skills[0].load()).origin).toMatchObject({ label: "globex/tools", commit: pinned });
  expect(await world.paths("https://github.com/acme/market")).toEqual(pathsOf(listing.skills));
  await expect(world.find(install("d"))).rejects.toEqual(refusal("unsupported-source", /running a command/));
});

it("reads a catalog at an address of its own, where relative plugins cannot resolve", async () => {
  world.hosts.github.add("globex/tools", skillsAt("skills/lint"));
  const plugins = [
    { name: "a", source: { source: "github", repo: "globex/tools" } },
    { name: "b", source: "./b" },
  ];
  world.hosts.file("https://site.invalid/marketplace.json", JSON.stringify({ plugins }));
  const listing = await world.find("/plugin marketplace add https://site.invalid/marketplace.json");
  expect(pathsOf(listing.skills)).toEqual(["a/skills/lint"]);
  expect(noteText(listing)).toMatch(/"b" has a relative path/);
});

it("still finds the skills of a repository without a catalog", async () => {
  world.hosts.github.add("acme/market", skillsAt("skills/pdf"));
  expect(noteText(await world.load(ADD))).toMatch(/would fail.*marketplace\.json/);
});
