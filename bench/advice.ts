// npm run bench:advice -- [<corpus folder>] [--set <name>] [--list <fix id>]
// How often each fix is advised, and whether each promised gain comes true when the fix is made as its words say.
import { parseArgs } from "node:util";
import { printable } from "@/lib/export/printable";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import { assessQuality } from "@/lib/scoring/assess-quality";
import { parseSkill } from "@/lib/skill/parse-skill";
import { applyAsWorded } from "@/test/support/apply-fix";
import { SCAFFOLDINGS } from "@/test/support/scaffolding";
import { recordOf } from "./scores/fit";
import { reportScaffolding } from "./scores/report-scaffolding";
import { readSkillSet } from "./support/corpus";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { set: { type: "string", default: "skills" }, list: { type: "string" } },
});
const skills = readSkillSet(positionals[0], `${values.set}.jsonl`);

const advised = skills.flatMap(({ repo, dir, content }) => {
  const { grade, advice } = assessQuality(parseSkill(content), DEFAULT_OPTIONS);
  return advice.fixes.map((fix) => {
    if (fix.id === values.list) console.log(printable(`${repo} ${dir} (+${fix.gain})\n  ${fix.detail}`));
    const after = fix.gain > 0 ? assessQuality(parseSkill(applyAsWorded(content, fix)), DEFAULT_OPTIONS).grade : grade;
    return { id: fix.id, promised: fix.gain, gained: after.total - grade.total };
  });
});

console.log(`Fixes advised for ${skills.length} skills`);
console.table(
  recordOf([...new Set(advised.map(({ id }) => id))].sort(), (wanted) => {
    const fixes = advised.filter(({ id }) => id === wanted);
    const priced = fixes.filter(({ promised }) => promised > 0);
    return {
      advised: fixes.length,
      "with a figure": priced.length,
      "came true": priced.filter(({ promised, gained }) => gained === promised).length,
      "lowered the grade": priced.filter(({ gained }) => gained < 0).length,
    };
  }),
);
if (advised.some(({ gained }) => gained < 0)) process.exitCode = 1;
if (values.list === undefined) reportScaffolding(skills, SCAFFOLDINGS);
