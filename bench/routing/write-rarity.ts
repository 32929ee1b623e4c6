// npm run fit:rarity -- [<corpus folder>]
// Counts the terms of public descriptions. Refit the router and the trigger score afterwards.
import { writeFileSync } from "node:fs";
import { FEWEST_USES, type TermCounts } from "@/lib/checks/triggers/rarity";
import { termsOf } from "@/lib/checks/triggers/terms";
import { parseSkill } from "@/lib/skill/parse-skill";
import { readSkillSet } from "../support/corpus";

const FILE = "lib/checks/triggers/rarity.generated.json";
/** A product's name is in every description of its own repository, and is no less telling for that. */
const MOST_FROM_ONE_REPOSITORY = 20;

const skills = readSkillSet(process.argv[2], "public-skills.jsonl");
const uses = new Map<string, Map<string, number>>();
for (const { repo, content } of skills) {
  for (const term of termsOf(parseSkill(content).description)) {
    const byRepository = uses.get(term) ?? new Map<string, number>();
    uses.set(term, byRepository.set(repo, Math.min(MOST_FROM_ONE_REPOSITORY, (byRepository.get(repo) ?? 0) + 1)));
  }
}

const counts: TermCounts = { descriptions: skills.length, byCount: {} };
for (const [term, byRepository] of [...uses].sort(([left], [right]) => (left < right ? -1 : 1))) {
  const count = [...byRepository.values()].reduce((sum, each) => sum + each);
  if (count <= FEWEST_USES || byRepository.size < 3) continue;
  counts.byCount[count] = [counts.byCount[count], term].filter(Boolean).join(" ");
}
writeFileSync(FILE, `${JSON.stringify(counts, null, 2)}\n`);
console.log(`Wrote ${FILE} from ${skills.length} descriptions.`);
