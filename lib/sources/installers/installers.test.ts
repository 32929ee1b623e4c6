import { describe, expect, it } from "vitest";
import { installerNeeds } from "@/lib/model/installer-needs";
import { zipOf } from "@/test/support/archives";
import { skillText } from "@/test/support/skills";
import { noteText, refusal, setUpSources, skillNamed, skillsAt } from "@/test/support/sources";
import { send } from "@/test/support/stand-ins/http";
import { parseRequest, parseSource } from "../parse-source";

const world = setUpSources();

describe("a command copied from a terminal", () => {
  it.each([
    "$ npx skills add acme/skills \\\n> --skill pdf \\\n>   --full-depth",
    "PS> npx skills add acme/skills `\r\n>> --skill pdf `\r\n>> --full-depth",
    "npx skills add acme/skills ^\nMore? --skill pdf ^\nMore? --full-depth",
    "npx skills add acme/skills \\ > --skill pdf \\> --full-depth",
  ])("keeps the flags of %j", (text) => {
    expect(parseRequest(text)).toMatchObject({ source: { repo: "skills", skills: ["pdf"] }, fullDepth: true });
  });

  it("still takes a redirection for one", () => {
    expect(parseSource("npx skills add acme/skills --skill pdf > log.txt").skills).toEqual(["pdf"]);
  });
});

describe("the offered install command", () => {
  it.each([
    ["invalid YAML", { "pdf/SKILL.md": "---\nname: pdf\ndescription: Use when: printing\n---\n" }, /not valid YAML/],
    ["a lower-case skill.md", { "pdf/skill.md": skillNamed("pdf") }, /not spelled SKILL\.md/],
  ])("is withheld for %s, with the reason", async (_case, files, reason) => {
    world.hosts.github.add("acme/skills", files);
    const skill = await world.load("https://github.com/acme/skills");
    expect(skill.origin.installCommand).toBeUndefined();
    expect(noteText(skill)).toMatch(reason);
  });

  it("says which Node it needs", async () => {
    world.hosts.github.add("acme/skills", skillsAt("pdf"));
    const { origin } = await world.load("acme/skills");
    expect(installerNeeds(origin.installCommand)).toContain("Node 22.20 or later");
  });
});

describe("gh skill install", () => {
  it("searches the folders that gh 2.102 lists", async () => {
    const listed = ["plugins/p/skills/g", "skills/a", "skills/ns/b", "top", "x/skills/ns/e", "x/y/skills/d"];
    const hidden = [".claude/skills/i", "x/.claude/skills/j"];
    const passed = ["x/plugins/p/skills/f", "plugins/p/skills/ns/h", "x/y/l", "skills/_u", "skills/x/y/z"];
    world.hosts.github.add("acme/skills", skillsAt(...listed, ...hidden, ...passed));
    expect(await world.paths("gh skill install acme/skills --all")).toEqual(listed);
    const all = await world.paths("gh skill install acme/skills --all --allow-hidden-dirs");
    expect(all.sort()).toEqual([...listed, ...hidden].sort());
  });

  it("follows --upstream to the first publisher, and only then", async () => {
    const metadata = "metadata:\n  github-repo: https://github.com/globex/origin\n";
    const copy = skillText(undefined, { name: "pdf" }).replace("---\n", `---\n${metadata}`);
    world.hosts.github.add("acme/skills", { "skills/pdf/SKILL.md": copy }).tag("v1");
    world.hosts.github.add("globex/origin", skillsAt("skills/pdf"));
    expect((await world.load("gh skill install acme/skills pdf@v1")).origin.label).toBe("acme/skills");
    expect((await world.load("gh skill install acme/skills pdf@v1 --upstream")).origin.label).toBe("globex/origin");
  });

  it("takes the source of --from-local for a folder", () => {
    expect(() => parseSource("gh skill install acme/skills pdf --from-local")).toThrow("is a local path");
  });
});

describe("clawhub install", () => {
  it.each([
    "clawhub --workdir . --no-input --dir=skills --registry https://hub.invalid install acme/pdf",
    "npx clawhub@latest install acme/pdf --registry=https://hub.invalid/",
  ])("takes the skill of %j from the registry that it names", async (command) => {
    world.hosts.file("https://hub.invalid/api/v1/download", zipOf({ "SKILL.md": skillNamed("pdf") }));
    const { origin } = await world.load(command);
    expect(origin).toMatchObject({ label: "acme/pdf on hub.invalid", historyKey: undefined });
    expect(origin.installCommand).toContain("--registry https://hub.invalid");
    expect(world.requestsTo("clawhub.ai")).toEqual([]);
  });

  it.each([
    [
      403,
      "Blocked: this skill version has been flagged as malicious.",
      "blocked-by-registry",
      /Do not install.*flagged/,
    ],
    [423, "This skill is pending a security review.", "registry-scan-pending", /scan is pending.*security review/],
    [403, "<html>Firewall</html>", "source-not-found", /not found/],
  ])("explains a %i that says %j", async (status, text, code, message) => {
    world.hosts.route("clawhub.ai", (_, response) => send(response, status, text));
    await expect(world.load("clawhub install acme/pdf")).rejects.toEqual(refusal(code, message));
  });

  it.each(["clawhub.ai/acme/plugins/x", "https://clawhub.ai/plugins/x"])("knows %s for a plugin", (link) => {
    expect(() => parseSource(link)).toThrow("OpenClaw plugin");
  });
});

it("reads the marketplace of /plugin install from --marketplace", () => {
  expect(parseRequest("/plugin install office --marketplace acme/market")).toMatchObject({
    source: { host: "github", owner: "acme", repo: "market" },
    plugins: ["office"],
  });
});

it("finds a Gemini CLI extension's skills at its latest release, or at --ref", async () => {
  const repository = world.hosts.github.add("acme/tools", skillsAt("skills/old", "docs/sample"), { release: "v1" });
  repository.tag("v1");
  repository.push(skillsAt("skills/new"));
  const command = "gemini extensions install https://github.com/acme/tools";
  expect(await world.paths(command)).toEqual(["skills/old"]);
  expect(await world.paths(`${command} --ref main --consent`)).toEqual(["skills/new"]);
});

it("falls back to the list of files when the archive stalls", async () => {
  world.restart({ stallMs: 2_000 });
  world.hosts.github.add("acme/skills", { ...skillsAt("skills/pdf"), "skills/pdf/run.sh": "echo hi\n" });
  world.hosts.route("codeload.github.com", (_, response) => void response.writeHead(200).write("\x1f"));
  expect((await world.load("acme/skills")).files.map(({ path }) => path)).toEqual(["SKILL.md", "run.sh"]);
});
