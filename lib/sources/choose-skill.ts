import { SkillbentoError } from "@/lib/model/errors";
import type { FoundSkill, SkillListing } from "@/lib/model/package";
import { hasName } from "./discovery/candidates";
import { noSkillError, skillNotFoundError } from "./discovery/discovery-errors";
import { someOf } from "./source";
import { baseName } from "./tree/paths";

function matching(skills: FoundSkill[], wanted: string): FoundSkill[] {
  const path = wanted === "." ? "" : wanted.replace(/^\.?\/|\/$/g, "");
  const tests: ((skill: FoundSkill) => boolean)[] = [
    (skill) => skill.path === path,
    (skill) => hasName(skill, wanted),
    (skill) => baseName(skill.path) === wanted,
  ];
  return tests.map((test) => skills.filter(test)).find((matches) => matches.length > 0) ?? [];
}

/** The one skill that is meant: the only one, or the one with this path or name. The root's path is empty, or ".". */
export function chooseSkill({ origin, skills, plugins = [] }: SkillListing, wanted?: string): FoundSkill {
  if (skills.length === 0 && plugins.length > 0) {
    const names = someOf(plugins.map(({ name }) => name));
    const message = `${origin.label} holds no skills, only the other parts of a plugin (${names}). Audit it to have those checked.`;
    throw new SkillbentoError("no-skill", 422, message, { plugins: plugins.map(({ name, path }) => ({ name, path })) });
  }
  if (skills.length === 0) throw noSkillError(origin.label);
  const isChosen = wanted !== undefined && (wanted !== "" || skills.some(({ path }) => path === ""));
  const matches = isChosen ? matching(skills, wanted) : skills;
  const [first] = matches;
  if (!first) throw skillNotFoundError({ names: [wanted ?? ""] }, skills);
  if (matches.length === 1) return first;
  const hasNamesakes = new Set(matches.map(({ name }) => name)).size < matches.length;
  const names = someOf(matches.map(({ name, path }) => (hasNamesakes ? path || "." : name)));
  throw new SkillbentoError(
    "several-skills",
    422,
    `There are ${matches.length} skills here: ${names}. Choose one, or audit them all.`,
    {
      skills: matches.map(({ name, path }) => ({ name, path })),
    },
  );
}
