import { expect, it } from "vitest";
import { isInstallCommand } from "./is-install-command";

it.each([
  "cd web && sudo npx -y skills@latest add acme/skills",
  `bash -c "sh -c 'gh skill install acme/skills pdf'"`,
  "echo $(clawhub install pdf)",
  "echo 'npx skills add acme/skills' | sh",
  "npx skills \\\n add ./local",
])("recognises %j", (command) => expect(isInstallCommand(command)).toBe(true));

it.each([
  "ls skills",
  "npx skills list",
  "git add skills",
  "git commit -m 'Document npx skills add'",
  "echo npx skills add acme/skills",
  "curl https://example.com/skill-installer",
])("passes %j", (command) => expect(isInstallCommand(command)).toBe(false));

it("copes with thousands of commands on one line", () => {
  expect(isInstallCommand("npx skills add acme/skills ".repeat(20_000))).toBe(true);
});
