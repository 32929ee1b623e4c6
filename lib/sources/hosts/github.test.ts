import { describe, expect, it } from "vitest";
import {
  noteCodes,
  noteText,
  pathsOf,
  refusal,
  skillNamed,
  skillsAt,
  textOf,
  setUpSources,
} from "@/test/support/sources";
import { send } from "@/test/support/stand-ins/http";

const world = setUpSources();
const FILES = {
  ...skillsAt("skills/pdf", "skills/docx"),
  "skills/pdf/run.sh": { content: "echo hi\n", executable: true },
};
const PDF = "npx skills add acme/skills --skill pdf";
const add = (files = {}, options = {}) => world.hosts.github.add("acme/skills", { ...FILES, ...files }, options);

it("fetches the whole package, pinned, in three requests", async () => {
  const { head } = add({}, { defaultBranch: "trunk" });
  const skill = await world.load(PDF);
  expect(skill).toMatchObject({ path: "skills/pdf", folderName: "pdf", mainFile: "SKILL.md", absent: [] });
  expect(skill.files).toMatchObject([{ path: "SKILL.md" }, { path: "run.sh", executable: true }]);
  expect(skill.origin).toEqual({
    kind: "github",
    label: "acme/skills",
    ref: "trunk",
    commit: head,
    url: `https://github.com/acme/skills/tree/${head}/skills/pdf`,
    installCommand: `npx skills add acme/skills/skills/pdf#${head} --skill pdf`,
    checkAgainInput: "https://github.com/acme/skills/tree/HEAD/skills/pdf",
    committedAt: "2026-01-01T00:00:00.000Z",
    historyKey: "github.com/acme/skills/skills/pdf",
    isDefaultHead: true,
    notes: [],
  });
  expect(world.hosts.requests).toHaveLength(3);
});

it("gives an install command that leads back to the same files, and an input that follows the branch", async () => {
  const repository = add();
  const { origin } = await world.load(PDF);
  const next = repository.push({ ...FILES, "skills/pdf/new.md": "New" });
  const pinned = await world.load(origin.installCommand);
  expect(pinned.origin).toMatchObject({ commit: origin.commit, isDefaultHead: false });
  expect(noteCodes(pinned)).toEqual(["unconfirmed-commit"]);
  expect((await world.load(origin.checkAgainInput)).origin).toMatchObject({ commit: next, isDefaultHead: true });
});

it("keeps a stranger's names from acting in a shell", async () => {
  const { head } = add({ "skills/$(id) x/SKILL.md": skillNamed("a; id"), "skills/it's/SKILL.md": skillNamed("quote") });
  const commandAt = async (path) =>
    (await world.load(`https://github.com/acme/skills/tree/main/${path}`)).origin.installCommand;
  expect(await commandAt("skills/%24%28id%29%20x")).toBe(`npx skills add 'acme/skills/skills/$(id) x#${head}'`);
  expect(await commandAt("skills/it%27s")).toBeUndefined();
});

describe.each([
  ["every route", {}],
  ["the quota spent", { quotaSpent: true }],
  ["no refs", { refused: { refs: 401 } }],
  ["only archives", { quotaSpent: true, refused: { refs: 401, raw: 404, web: 404 } }],
  ["no archives", { refused: { archive: 404 } }],
  ["archives limited", { refused: { archive: 501 } }],
  ["only REST and raw", { refused: { refs: 404, archive: 404 } }],
])("with %s", (_, state) => {
  it("finds the default branch, a branch with slashes, a tag and a commit", async () => {
    Object.assign(world.hosts.github, state);
    const repository = add({}, { defaultBranch: "develop" });
    const branch = repository.push({ ...FILES, "skills/pdf/new.md": "New" }, "feature/new/pdf");
    repository.tag("v1", branch);

    const atHead = await world.load(PDF);
    expect(atHead.origin).toMatchObject({ commit: repository.head, isDefaultHead: true });
    expect(pathsOf(atHead.files)).toEqual(["SKILL.md", "run.sh"]);
    for (const ref of ["feature/new/pdf", "v1", branch, branch.slice(0, 8)]) {
      const skill = await world.load(`https://github.com/acme/skills/blob/${ref}/skills/pdf/SKILL.md`);
      expect(skill).toMatchObject({ path: "skills/pdf", origin: { commit: branch, isDefaultHead: false } });
      expect(textOf(skill, "new.md")).toBe("New");
    }
  });

  it("says that a missing repository was not found", async () => {
    Object.assign(world.hosts.github, state);
    const code = state.refused?.archive === 501 ? "source-failed" : "source-not-found";
    await expect(world.load(PDF)).rejects.toEqual(refusal(code));
  });
});

describe("revisions", () => {
  it("tells a tag from a branch that begins with its name", async () => {
    const repository = add();
    repository.tag("a");
    const branch = repository.push(FILES, "a/b");
    expect((await world.load("https://github.com/acme/skills/tree/a/b/skills/pdf")).origin.commit).toBe(branch);
    expect((await world.load("https://github.com/acme/skills/tree/a/skills/pdf")).origin.commit).toBe(repository.head);
  });

  it("names a branch that does not exist", async () => {
    add();
    await expect(world.load("acme/skills#nope@pdf")).rejects.toEqual(refusal("ref-not-found", /"nope"/));
  });

  it("takes the default branch for a main or master that has been renamed", async () => {
    add({}, { defaultBranch: "master" });
    const skill = await world.load("https://github.com/acme/skills/tree/main/skills/pdf");
    expect([skill.origin.ref, noteCodes(skill)]).toEqual(["master", ["branch-missing"]]);
  });

  it("follows a renamed repository", async () => {
    add();
    world.hosts.github.renamed.set("old/name", "acme/skills");
    const skill = await world.load("old/name@pdf");
    expect([skill.origin.historyKey, noteCodes(skill)]).toEqual([
      "github.com/acme/skills/skills/pdf",
      ["repository-moved"],
    ]);
  });

  it.each([[{}], [{ quotaSpent: true }], [{ refused: { web: 404 } }]])(
    "gives gh the latest release (%j)",
    async (state) => {
      Object.assign(world.hosts.github, state);
      const repository = add();
      const released = repository.head;
      expect((await world.load("gh skill install acme/skills pdf")).origin).toMatchObject({ isDefaultHead: true });
      repository.tag((repository.release = "v1.0"));
      repository.push({ ...FILES, "later.md": "Later" });
      expect((await world.load("gh skill install acme/skills pdf")).origin).toMatchObject({
        commit: released,
        isDefaultHead: false,
        installCommand: `gh skill install acme/skills skills/pdf/SKILL.md --pin ${released}`,
      });
    },
  );
});

describe("when only single files are served", () => {
  it("reads SKILL.md from the usual place, and says that the rest is unseen", async () => {
    Object.assign(world.hosts.github, { quotaSpent: true, refused: { refs: 401, archive: 404 } });
    add();
    const skill = await world.load(PDF);
    expect([pathsOf(skill.files), skill.absent]).toMatchObject([["SKILL.md"], [{ reason: "not-downloaded" }]]);
    expect(noteCodes(skill)).toEqual(["unpinned", "skill-md-only"]);
    expect(skill.origin.installCommand).toBeUndefined();
  });

  it("passes on how long to wait when nothing is served", async () => {
    Object.assign(world.hosts.github, { quotaSpent: true, refused: { raw: 404 } });
    add();
    world.hosts.route("codeload.github.com", (_, response) => send(response, 429, "", { "retry-after": "120" }));
    await expect(world.load(PDF)).rejects.toMatchObject({ status: 503, details: { retryAfterSeconds: 120 } });
  });
});

describe("with a token", () => {
  it.each([[{}], [{ refused: { rest: 404 } }], [{ quotaSpent: true }]])(
    "never reads a private repository (%j)",
    async (state) => {
      Object.assign(world.hosts.github, state);
      const { head } = add({}, { private: true, release: "v1" });
      world.restart({ githubToken: world.hosts.github.token });
      const raw = "https://raw.githubusercontent.com/acme/skills/main/skills/pdf/SKILL.md";
      const archive = "https://codeload.github.com/acme/skills/tar.gz/main";
      for (const input of [PDF, `acme/skills#${head}`, "gh skill install acme/skills pdf", raw, archive]) {
        await expect(world.load(input)).rejects.toEqual(refusal("source-not-found"));
      }
    },
  );

  it("uses it for a public repository", async () => {
    add();
    world.restart({ githubToken: world.hosts.github.token });
    await world.load(PDF);
    expect(world.hosts.requests.map(({ headers }) => headers.authorization?.split(" ")[0])).toEqual([
      "Bearer",
      "Basic",
      "Bearer",
      "Bearer",
    ]);
  });

  it("goes on without one that has expired", async () => {
    add();
    world.restart({ githubToken: "expired" });
    expect(noteText(await world.load(PDF))).toBe("");
  });
});

it("does not answer from its cache once a repository has turned private", async () => {
  const repository = add();
  await world.load(PDF);
  repository.private = true;
  await expect(world.load(`acme/skills#${repository.head}@pdf`)).rejects.toEqual(refusal("source-not-found"));
});

it("shares one download among simultaneous and later requests for a commit", async () => {
  const repository = add();
  await Promise.all([PDF, "acme/skills@docx", "ACME/Skills@pdf", PDF].map(world.load));
  await world.find("acme/skills", "all");
  expect(world.requestsTo("codeload.github.com")).toHaveLength(1);
  expect(world.requestsTo("api.github.com")).toHaveLength(1);
  const next = repository.push({ ...FILES, "later.md": "Later" });
  expect((await world.load(PDF)).origin.commit).toBe(next);
});

it("refuses a ref with half a surrogate pair like any other that is missing", async () => {
  world.hosts.github.refused = { refs: 401 };
  add();
  await expect(world.load("acme/skills#\ud83d")).rejects.toEqual(refusal("source-not-found"));
});

it("blames the host for an archive that cannot be read", async () => {
  world.hosts.github.refused = { rest: 404, raw: 404 };
  add();
  world.hosts.route("codeload.github.com", (_, response) => send(response, 200, Buffer.from([0x1f, 0x8b, 8, 0])));
  await expect(world.load(PDF)).rejects.toEqual(refusal("source-failed", /github\.com sent an archive/));
});
