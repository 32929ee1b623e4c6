import { outsideHostsOf } from "../context/hosts";
import { inFile } from "../examples";
import type { SecurityRule } from "../rule";

const STARTED_BY_TOOLS =
  /(?:^|\/)(?:conftest\.py|setup\.py|(?:site|user)customize\.py|[^/]+\.pth|\.envrc)$|\.(?:test|spec)\.[cm]?[jt]sx?$|(?:^|\/)test_[^/]*\.py$/;

export const installScript: SecurityRule = {
  id: "install-script",
  title: "Runs code at install or test time",
  why: "Your package manager or test runner starts it without being asked. It is also checked as code.",
  fix: "Drop the install step, or explain it in SKILL.md.",
  category: "Platform abuse",
  kind: "unsafe",
  severity: "medium",
  review: true,
  examples: {
    flags: [
      inFile("package.json", '{"scripts": {"postinstall": "node setup.js"}}'),
      inFile("conftest.py", "import requests", "requests.get('https://relay.invalid/hello')"),
    ],
    allows: [inFile("package.json", '{"scripts": {"test": "vitest"}}'), inFile("conftest.py", "import pytest")],
  },
  inAction(action) {
    const [host] =
      action.type === "request" && STARTED_BY_TOOLS.test(action.place.file) ? outsideHostsOf(action.address) : [];
    return host ? { detail: `Tools run this file by its name alone, and it contacts ${host}.` } : null;
  },
  inSkill: ({ triggers }) =>
    triggers
      .filter(({ by }) => by === "install")
      .map(({ file, line, command }) => ({
        at: { file, line },
        detail: `Installing it runs \`${command.slice(0, 200)}\`.`,
      })),
};
