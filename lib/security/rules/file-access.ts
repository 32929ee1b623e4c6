import { pathsOf } from "../context/paths";
import { python, shell } from "../examples";
import { runsAsCode } from "../facts";
import { UNKNOWN } from "../flow/value";
import type { SecurityRule } from "../rule";

export const fileAccess: SecurityRule = {
  id: "file-access",
  title: "Uses files outside the project",
  why: "These belong to your account or your system, not to the task at hand.",
  fix: "Say in SKILL.md which files the skill uses.",
  category: "Credentials and data",
  kind: "capability",
  severity: "low",
  examples: {
    flags: [python("open('/etc/hosts').read()")],
    allows: [python("open('notes.txt').read()"), shell("echo done > /tmp/shelf.log")],
  },
  inAction(action) {
    if ((action.type !== "read" && action.type !== "write") || !runsAsCode(action.place)) return null;
    const path = pathsOf(action.path).find((candidate) => /^(?:~\/|\/(?:etc|var|usr|opt|Library)\/)/.test(candidate));
    return path ? { detail: `It ${action.type}s ${path.replaceAll(UNKNOWN, "*")}.` } : null;
  },
};
