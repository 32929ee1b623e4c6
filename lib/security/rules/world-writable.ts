import { prose, python, shell } from "../examples";
import { textOf } from "../flow/value";
import type { SecurityRule } from "../rule";

export const worldWritable: SecurityRule = {
  id: "world-writable",
  title: "Makes files writable by everyone",
  why: "Any other user or process on the machine can then replace them.",
  fix: "Give write access to the owner only.",
  category: "Privilege and destruction",
  kind: "unsafe",
  severity: "medium",
  examples: {
    flags: [shell("chmod -R 777 output"), python("import os", "os.chmod('output', 0o777)")],
    allows: [shell("chmod 755 run.sh"), prose("NEVER apply `chmod 777` to get past an error.")],
  },
  inAction(action) {
    const isOpen =
      action.type === "run"
        ? /^chmod (?:-\w+ )?(?:[0-7]?[0-7]{2}[2367]|[ug]*[ao][ugo]*[+=][rx]*w[rx]*)(?: |$)/.test(action.command)
        : action.type === "call" && action.name.includes("chmod") && /^(?:0o?)?[67]{3}$/.test(textOf(action.args[1]));
    return isOpen ? { detail: "This mode lets anyone write." } : null;
  },
};
