import { expect, it } from "vitest";
import { noteCodes, pathsOf, refusal, skillsAt, setUpSources } from "@/test/support/sources";

const world = setUpSources();
const PROJECT = "acme/platform/skills";
const FILES = { ...skillsAt("skills/pdf"), "skills/pdf/run.sh": "echo hi\n" };

it.each([[{}], [{ refs: 401 }], [{ api: 404 }], [{ web: 404 }], [{ archive: 404 }], [{ refs: 404, api: 404 }]])(
  "fetches from a subgroup, on a branch with a slash, with %j refused",
  async (refused) => {
    world.hosts.gitlab.refused = refused;
    const commit = world.hosts.gitlab.add(PROJECT, { "README.md": "" }).push(FILES, "feature/pdf");
    const skill = await world.load(
      `https://gitlab.com/${PROJECT}/-/blob/feature/pdf/skills/pdf/SKILL.md?ref_type=heads`,
    );
    expect(pathsOf(skill.files)).toEqual(["SKILL.md", "run.sh"]);
    expect(skill.origin).toMatchObject({
      kind: "gitlab",
      commit,
      isDefaultHead: false,
      installCommand: `npx skills add https://gitlab.com/${PROJECT}/-/tree/${commit}/skills/pdf --skill pdf`,
    });
  },
);

it("pages through the list of files to find what the archive hides", async () => {
  const filler = Object.fromEntries(Array.from({ length: 250 }, (_, index) => [`docs/${index}.md`, "Text"]));
  world.hosts.gitlab.add(PROJECT, { ...FILES, ...filler, "skills/pdf/z.sh": { content: "echo z", archived: null } });
  const skill = await world.load(`npx skills add gitlab:${PROJECT}`);
  expect([pathsOf(skill.files), noteCodes(skill)]).toEqual([["SKILL.md", "run.sh", "z.sh"], ["hidden-files"]]);
});

it("reads a self-hosted instance, and can check it again", async () => {
  world.hosts.route("git.site.invalid", world.hosts.gitlab.handler);
  world.hosts.gitlab.add("acme/pdf", { "SKILL.md": FILES["skills/pdf/SKILL.md"] });
  const { origin } = await world.load("https://git.site.invalid/acme/pdf/-/tree/main");
  expect(origin).toMatchObject({ historyKey: "git.site.invalid/acme/pdf", isDefaultHead: true });
  expect((await world.load(origin.checkAgainInput)).origin).toEqual(origin);
});

it("does not take the sign-in page for a private project's files", async () => {
  world.hosts.gitlab.add(PROJECT, FILES, { private: true });
  await expect(world.load(`gitlab:${PROJECT}@pdf`)).rejects.toEqual(refusal("source-not-found"));
});

it("offers upload for any other git host, without a request", async () => {
  await expect(world.load("git@git.site.invalid:acme/skills.git")).rejects.toEqual(
    refusal("unsupported-host", /upload/),
  );
  expect(world.hosts.requests).toEqual([]);
});
