import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseRequest, parseSource } from "./parse-source";

const cases = readFileSync("test/cases/inputs.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

describe("the recorded inputs", () => {
  it.each(cases.filter((entry) => !entry.expect.error))("reads $input", ({ input, expect: source }) => {
    expect(parseSource(input)).toStrictEqual(source);
  });

  const CODES = {
    "no source, only a name": "no-source",
    "missing source: --skill took it as a name": "missing-source",
    "--skill has no value": "missing-value",
    "unfilled placeholder": "placeholder",
    "local path": "local-path",
    "unsupported scheme": "unsupported-scheme",
    "path contains ..": "unsafe-path",
    "credentials in URL": "credentials-in-url",
    "marketplace source unknown": "unknown-marketplace",
    "more than one source": "several-sources",
    "not an install command": "not-an-install-command",
  };
  it.each(cases.filter((entry) => entry.expect.error))("refuses $input", ({ input, expect: { error } }) => {
    expect(() => parseSource(input)).toThrow(expect.objectContaining({ status: 422, code: CODES[error] }));
  });
});

const REPO = "https://github.com/acme/skills";
const github = (fields = {}) => ({ host: "github", owner: "acme", repo: "skills", ...fields });
const PDF = github({ skills: ["pdf"] });
const FOLDER = github({ ref: "main", path: "skills/pdf" });

describe("their kin", () => {
  it.each([
    ["npm exec skills@1.7.4 -- add acme/skills -s pdf", PDF],
    ["./node_modules/.bin/skills add acme/skills --skill=pdf", PDF],
    ["user@host:~/x$ npx skills add acme/skills -s pdf # the PDF one", PDF],
    ["C:\\work>npx skills add acme/skills ^\n --skill pdf", PDF],
    ["> \u001b[32mnpx skills add acme/skills -s pdf\u001b[0m > /dev/null 2>&1", PDF],
    ["Run npx skills add acme/skills --skill pdf to install it.", PDF],
    ["```bash\nnpx skills add acme/skills --skill pdf\n```", PDF],
    ["<code>npx skills add acme/skills --skill &quot;pdf&quot;</code>", PDF],
    ["运行npx skills add acme/skills --skill pdf安装", PDF],
    ["npx skills add acme/skills －－skill pdf", PDF],
    [`이 스킬 ${REPO}/tree/main/skills/pdf을 확인해줘`, FOLDER],
    ["clawhub --workdir agents install pdf", { host: "clawhub", skills: ["pdf"] }],
    ["Check this skill: acme/skills@pdf", PDF],
    ["npx skills add acme/skills -s pdf npx skills add acme/skills -s docx", github({ skills: ["pdf", "docx"] })],
    [`${REPO} --skill skill-installer`, github({ skills: ["skill-installer"] })],
    ["acme/add-skill", github({ repo: "add-skill" })],
    ["npx skills add acme/skills#feature%2Fx", github({ ref: "feature/x" })],
    ["npx skills add acme/skills/packages/@acme/pdf", github({ path: "packages/@acme/pdf" })],
    ["npx skills add vercel-labs/vercel-skills", github({ owner: "vercel-labs", repo: "agent-skills" })],
    [`git clone -b dev --depth 1 ${REPO}.git ~/.claude/skills/pdf`, github({ ref: "dev" })],
    ["gh repo clone acme/skills", github()],
    [`Of all the skills I found, _${REPO}_ is best (see https://example.com).`, github()],
    [`${REPO}/issues/3`, github()],
    ["HTTP://WWW.GITHUB.COM/acme/skills/#readme", github()],
    [`看看${REPO}/tree/main/skills/pdf这个技能`, FOLDER],
    [`${REPO}/tree/main/skills/pdf工具`, github({ ref: "main", path: "skills/pdf工具" })],
    [`<${REPO}/blob/main/skills/pdf/README.md|this one>`, FOLDER],
    ["curl -s https://raw.githubusercontent.com/acme/skills/main/skills/pdf/SKILL.md > SKILL.md", FOLDER],
    [`$skill-installer install ${REPO}/tree/main/skills/pdf`, FOLDER],
    ["python3 scripts/install-skill-from-github.py --repo acme/skills --path skills/pdf", FOLDER],
    ["gh skill install acme/skills skills/pdf --pin main", FOLDER],
    [`${REPO}/archive/refs/heads/main.zip`, { host: "url", url: `${REPO}/archive/refs/heads/main.zip` }],
    ["https://skills.sh/site/example.com/pdf", { host: "well-known", url: "https://example.com", skills: ["pdf"] }],
    ["https://clawhub.ai/skills-sh/acme/skills/pdf", PDF],
    ["clawdhub install acme/pdf --version 1.2.0", { host: "clawhub", owner: "acme", ref: "1.2.0", skills: ["pdf"] }],
    ["skillmds add pack:acme/office", { host: "skillmd", owner: "acme", skills: ["office"] }],
    ["https://codeberg.org/acme/skills", { host: "git", url: "https://codeberg.org/acme/skills" }],
  ])("reads %j", (input, source) => {
    expect(parseSource(input)).toStrictEqual(source);
  });

  it.each([
    ["", "no-source"],
    ["Is it good and/or safe?", "no-source"],
    ["npx skills add", "missing-source"],
    ["npx skills add $REPO", "placeholder"],
    ["npx skills add acme/skills --skill $(whoami)", "placeholder"],
    ["gemini skills install C:\\skills\\pdf.skill", "local-path"],
    [`${REPO}/tree/main/%2e%2e/other`, "unsafe-path"],
    ["acme/skills#a..b", "invalid-ref"],
    ["https://github.com@example.com/acme/skills", "credentials-in-url"],
    ["https://github.com/acme", "invalid-source"],
    ["https://acme.notion.site/Skill-1", "needs-login"],
    [`${REPO} or https://github.com/globex/tools`, "several-sources"],
    ["a/".repeat(5_000), "input-too-long"],
  ])("refuses input %#", (input, code) => {
    expect(() => parseSource(input)).toThrow(expect.objectContaining({ status: 422, code }));
  });

  it("knows whose skills the installer takes from a snapshot", () => {
    expect(parseRequest("npx skills add vercel-labs/agent-skills").notes).toMatchObject([{ code: "hosted-snapshot" }]);
    expect(parseRequest("npx skills add vercel-labs/agent-skills#main").notes).toEqual([]);
  });

  it("keeps the plugin when two lines have been joined", () => {
    expect(parseRequest("/plugin marketplace add acme/skills /plugin install office@acme").plugins).toEqual(["office"]);
  });
});

describe("notes on the real command", () => {
  it.each([
    [`npx skills add ${REPO}/blob/main/skills/pdf/SKILL.md`, /blob link/],
    ["npx skills add acme/skills --skill=pdf -y", /installs every skill/],
    ["npx skills add acme/skills --skill pdf,docx", /commas/],
    ["npx skills add acme/skills —skill pdf", /editor/],
    ["npx skills add acme/skills#0123abc", /40 digits/],
    ["npx skills add example.com", /https:/],
    ["gemini skills install acme/skills", /full address/],
  ])("warns about %s", (input, message) => {
    expect(parseRequest(input).notes).toEqual([{ code: "command-differs", message: expect.stringMatching(message) }]);
  });

  it.each([`npx skills add ${REPO}/tree/main/skills -s pdf`, `${REPO}/blob/main/SKILL.md`])(
    "has none for %s",
    (input) => {
      expect(parseRequest(input).notes).toEqual([]);
    },
  );
});
