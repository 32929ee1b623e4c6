import { expect, it } from "vitest";
import { findInstalls } from "./find-installs";
import { surroundingsOf } from "./surroundings";

const INSTALL = "skills add acme/skills --skill pdf";

it.each([
  `npx ${INSTALL}`,
  `cd app && npm ci && npx -y ${INSTALL} || true`,
  `ls; sudo -E env A=1 pnpm dlx ${INSTALL} | tee log`,
  `echo start\nbunx ${INSTALL}\necho done`,
  `sleep 1 & npx ${INSTALL}`,
  `sleep 1&npx ${INSTALL}`,
  `(cd app&&npx ${INSTALL})`,
  `{ npx ${INSTALL}; }`,
  `if true; then npx ${INSTALL}; fi`,
  `case x in x) npx ${INSTALL};; esac`,
  `bash -lc "npx ${INSTALL}"`,
  `sh -c 'cd app\nnpx ${INSTALL}'`,
  `ssh host "bash -c 'npx ${INSTALL}'"`,
  `eval "npx ${INSTALL}"`,
  `echo "$(npx ${INSTALL})"`,
  `echo \`npx ${INSTALL}\``,
  `cat <(npx ${INSTALL})`,
  `echo 'npx ${INSTALL}' | bash`,
  `echo npx ${INSTALL} | sh`,
  `bash <<'EOF'\nnpx ${INSTALL}\nEOF`,
  `cat <<EOF\n$(npx ${INSTALL})\nEOF`,
  `cat <<EOF > notes\ntext\nEOF\nnpx ${INSTALL}`,
  `echo "<<EOF"\nnpx ${INSTALL}\nEOF`,
  `# don't worry\nnpx ${INSTALL} # it's fine`,
  `npx skills add acme/skills \\\n\t--skill pdf`,
  `npx sk"ills" 'add' acme/skills --skill pdf`,
  `npx sk\\ills add acme/skills --skill pdf`,
  `npx ${INSTALL} > /dev/null 2>&1`,
  `npx ${INSTALL} && npx ${INSTALL}`,
])("finds the install in %j", (command) => {
  expect(findInstalls(command)).toEqual([INSTALL]);
});

it.each([
  "gh skill install acme/skills pdf",
  "clawhub install @acme/pdf",
  "clawhub --workdir . --no-input install pdf",
  "clawhub --registry https://hub.invalid install pdf",
  "gemini extensions install https://github.com/acme/tools",
  "skills experimental_install",
  "skills sync -y",
  "gh repo clone acme/pdf ~/.claude/skills/pdf",
  "git submodule add https://github.com/acme/pdf .agents/skills/pdf",
  "gemini skills install https://github.com/acme/skills.git",
  "claude plugin marketplace add acme/skills",
  "some-installer get https://github.com/acme/skills --skill pdf",
  "git clone https://github.com/acme/pdf ~/.claude/skills/pdf",
  "curl -o .agents/skills/pdf/SKILL.md https://example.invalid/SKILL.md",
  'skills add acme/skills --skill "Release Notes"',
  "skills add acme/skills#v2@pdf",
])("finds %j as it stands", (command) => {
  expect(findInstalls(`pwd && ${command}`)).toEqual([command]);
});

it.each([
  "npm install skills-helper",
  "ls ~/.claude/skills",
  "npx skills list",
  "npx skills remove pdf",
  "npx skills sync --dry-run",
  "clawhub sync",
  "echo skills sync",
  "cd ~/.claude/skills && curl https://example.invalid/status",
  "cd ~/.claude/skills && ls && cd /tmp && git clone https://github.com/acme/app",
  "npx skills add acme/skills --list",
  "npx skills add --help",
  "gh skill preview acme/skills pdf",
  "git add skills/pdf",
  "git clone https://github.com/acme/skills",
  "asdf plugin add nodejs",
  "vagrant plugin install vagrant-share",
  "helm plugin install https://example.invalid/diff",
  "cp -r skills a",
  `echo "npx ${INSTALL}"`,
  `grep -r "npx ${INSTALL}" docs | head`,
  `git commit -m 'Document \`npx ${INSTALL}\`'`,
  `git commit -m "Docs\n\nnpx ${INSTALL}"`,
  `git commit -m "$(cat <<'EOF'\nnpx ${INSTALL}\nEOF\n)"`,
  `cat > README.md <<EOF\nnpx ${INSTALL}\nEOF`,
  `# npx ${INSTALL}`,
  `skillbento check 'npx ${INSTALL}'`,
  `npx skillbento lookup https://github.com/acme/skills --skill pdf`,
])("lets %j pass", (command) => {
  expect(findInstalls(command)).toEqual([]);
});

it("splits a script into one check for each source, and keeps a plugin with its marketplace", () => {
  const script = `npx ${INSTALL}; claude plugin marketplace add acme/market && claude plugin install office@market`;
  expect(findInstalls(script)).toEqual([
    INSTALL,
    "claude plugin marketplace add acme/market\nclaude plugin install office@market",
  ]);
});

it("reads PowerShell's continuation and paths", () => {
  expect(
    findInstalls(`.\\node_modules\\.bin\\skills.cmd add acme/skills \`\r\n  --skill pdf`, { isPowerShell: true }),
  ).toEqual([String.raw`.\node_modules\.bin\skills.cmd add acme/skills --skill pdf`]);
});

it("leaves a source that the shell would compute as a placeholder", () => {
  expect(findInstalls("npx skills add $(cat source.txt)")).toEqual(["skills add $OUTPUT"]);
});

it("keeps the words after a redirection, which still go to the installer", () => {
  expect(findInstalls("npx skills add acme/skills --skill pdf 2>&1 >log --skill other")).toEqual([
    `${INSTALL} --skill other`,
  ]);
});

it.each([
  ["cd ~/.claude/skills && ", "git clone https://github.com/acme/pdf", "/home/me"],
  ["cd ~/.claude; ", "git clone https://github.com/acme/pdf skills/pdf", "/home/me"],
  ["cd .claude && cd skills && ", "curl -LO https://example.invalid/pdf.zip", "/app"],
  ["", "git clone https://github.com/acme/pdf", "/home/me/.claude/skills"],
  ["", "git clone https://github.com/acme/pdf", "C:\\Users\\me\\.claude\\skills"],
])("finds a copy into the skills folder after %j: %s, from %s", (moves, command, cwd) => {
  expect(findInstalls(moves + command, { cwd })).toEqual([command]);
});

it("takes clawhub's registry from the script's variables and from the agent's", () => {
  const expected = ["clawhub --registry=https://hub.invalid install pdf"];
  expect(findInstalls("CLAWHUB_REGISTRY=https://hub.invalid npx clawhub install pdf")).toEqual(expected);
  expect(findInstalls("clawhub install pdf", { env: { CLAWHUB_REGISTRY: "https://hub.invalid" } })).toEqual(expected);
});

it.each([
  ["npx skills sync", "/work"],
  ['cd "my app" && npx skills sync', "/work/my app"],
  ["(cd app && ls); npx skills sync", null],
  ["cd $APP && npx skills sync", null],
  ["cd app && cd web && npx skills sync", null],
])("knows where %j runs", (script, folder) => {
  expect(surroundingsOf(script, "/work").folder).toBe(folder);
});
