import { code, severityIn } from "../reference-faults";
import type { IntegrityRule } from "../rule";
import { directStarts } from "../started-scripts";

export const notExecutable: IntegrityRule = {
  id: "not-executable",
  title: "A script lacks its run bit",
  category: "Scripts",
  severity: "error",
  why: "A script that is run by its path alone must be executable, or the shell answers “Permission denied”. It is checked only where the source records file modes.",
  fix: "Run `chmod +x` on the script and commit that, or name its interpreter in the command.",
  examples: {
    flags: [{ "SKILL.md": "Run `./scripts/count.sh stock.csv`.", "scripts/count.sh": '#!/bin/sh\nwc -l "$1"' }],
    allows: [
      { "SKILL.md": "Run `sh scripts/count.sh stock.csv`.", "scripts/count.sh": '#!/bin/sh\nwc -l "$1"' },
      {
        "SKILL.md": "Run `chmod +x scripts/*.sh`, then `./scripts/count.sh`.",
        "scripts/count.sh": "#!/bin/sh\nwc -l stock.csv",
      },
    ],
  },
  find(facts) {
    const starts = directStarts(facts.starts).filter(({ script }) => script.executable === false);
    const setsModes = starts.flatMap(({ reference }) => reference.file).concat(facts.skill.mainFile.path);
    const chmods = facts.skill.files
      .filter(({ path }) => setsModes.includes(path))
      .flatMap(({ text }) => text?.match(/chmod (?:-R )?(?:[ua]?\+r?x|7\d\d) .*/g) ?? [])
      .join("\n");
    return starts
      .filter(({ script }) => !chmods.includes("*") && !chmods.includes(script.path.split("/").at(-1) ?? ""))
      .map(({ reference: { file, line }, isLiteral, script: { path } }) => ({
        file,
        line,
        severity: severityIn(facts, file, isLiteral),
        subject: path,
        message: `${code(path)} is run directly here, but it is not executable. The shell answers “Permission denied”.`,
        mend: { title: `Make ${code(path)} executable`, file: path, change: { kind: "run-bit" } },
      }));
  },
};
