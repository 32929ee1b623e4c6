import { originOf } from "../context/origins";
import { javascript, python } from "../examples";
import { comesFrom, isDynamic, textOf, UNKNOWN } from "../flow/value";
import type { SecurityRule } from "../rule";

export const shellInjection: SecurityRule = {
  id: "shell-injection",
  title: "Builds a shell command from variable input",
  why: "A file name or an argument with a quote or a semicolon in it becomes a command of its own.",
  fix: "Pass the program and its arguments as a list, without a shell.",
  category: "Unsafe code",
  kind: "unsafe",
  severity: "high",
  examples: {
    flags: [
      python(
        "from subprocess import run as go",
        "def convert(name):",
        "    go(",
        "        f'pandoc {name}',",
        "        shell=True,",
        "    )",
      ),
      javascript("const { execSync: sh } = require('node:child_process');", "sh('git log ' + process.argv[2]);"),
    ],
    allows: [
      javascript(
        String.raw`const quote = (word) => "'" + word.replace(/'/g, "'\\''") + "'";`,
        'require("child_process").execSync("sort " + quote(process.argv[2]));',
      ),
      python("import subprocess, sys", "subprocess.run(['pandoc', sys.argv[1]])"),
      python("import os, shlex, sys", "os.system('pandoc ' + shlex.quote(sys.argv[1]))"),
      javascript("require('child_process').execSync('git status');"),
    ],
  },
  inAction(action, facts) {
    if (action.type !== "interpret" || action.through !== "shell" || !isDynamic(action.code)) return null;
    // A download that is the whole command is a different fault: see download-and-run.
    if (comesFrom(action.code, "download") && textOf(action.code) === UNKNOWN) return null;
    const origin = originOf(action.code, action, facts);
    return (
      origin && { detail: `${origin.name} reaches a shell unquoted.`, severity: origin.isOutside ? "high" : "medium" }
    );
  },
};
