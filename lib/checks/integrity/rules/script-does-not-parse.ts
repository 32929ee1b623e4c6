import { syntaxErrorIn } from "@/lib/skill/scripts/syntax-errors";
import { severityIn } from "../reference-faults";
import type { IntegrityFault, IntegrityRule } from "../rule";

export const scriptDoesNotParse: IntegrityRule = {
  id: "script-does-not-parse",
  title: "A script does not parse",
  category: "Scripts",
  severity: "error",
  why: "Its interpreter refuses it. Python, JavaScript, TypeScript and shell scripts are read; templates are left alone.",
  fix: "Run the script once and mend the error that its interpreter reports.",
  examples: {
    flags: [
      { "SKILL.md": "Run `python3 show.py`.", "show.py": "for plant in plants\n    print(plant)\n" },
      { "SKILL.md": "Run `python3 show.py`.", "show.py": "plants = []\n    print(plants)\n" },
      { "SKILL.md": "Run `python3 show.py`.", "show.py": 'print "roses"\n' },
      { "SKILL.md": "Run `bash show.sh`.", "show.sh": "if [ -f stock.csv ]; then\n  cat stock.csv\n" },
    ],
    allows: [{ "SKILL.md": "Fill in `templates/show.py`.", "templates/show.py": "def {{ name }}():\n    pass\n" }],
  },
  async find(facts) {
    const { inUse } = facts;
    const faults: IntegrityFault[] = [];
    for (const { file, language } of facts.scripts) {
      const { path, text } = file;
      const error = await facts.trees.read(language, text, (root) => syntaxErrorIn(root, path, text, language));
      if (error)
        faults.push({
          file: path,
          line: error.line,
          severity: severityIn(facts, path, inUse.has(path)),
          message: error.message,
        });
    }
    return faults;
  },
};
