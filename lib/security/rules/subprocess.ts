import { python } from "../examples";
import type { SecurityRule } from "../rule";

export const subprocess: SecurityRule = {
  id: "subprocess",
  title: "Starts other programs",
  why: "They run with your rights.",
  fix: "List the programs that the skill needs in SKILL.md.",
  category: "Unsafe code",
  kind: "capability",
  severity: "low",
  examples: {
    flags: [python("import subprocess", "subprocess.run(['pandoc', '--version'])")],
    allows: [python("print('pandoc --version')")],
  },
  inAction: (action) =>
    action.type === "run" &&
    /\.(?:py|[cm]?[jt]s)$/.test(action.place.file) &&
    /^[a-z][\w.-]*$/.test(action.program) &&
    action.program !== "export"
      ? { detail: `It starts ${action.program}.` }
      : null,
};
