import type { Ecosystem, Requirement } from "@/lib/model/fit";
import { declaredPackages } from "@/lib/skill/packages/declared-packages";
import { packageKey } from "@/lib/skill/packages/package-names";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";

/** System packages are left out: their names differ from one system's package manager to the next. */
const INSTALL: Partial<Record<Ecosystem, string>> = {
  python: "pip install",
  node: "npm install",
  ruby: "gem install",
  rust: "cargo install",
};
/** People paste these commands into a shell, so a name must be one plain word that cannot pass for a flag. */
const PLAIN_NAME = /^(?:@[\w.-]+\/)?[A-Za-z\d][\w.-]*$/;

/** One command for each ecosystem that has a required package. */
export function setupCommands(skill: ParsedSkill, requirements: Requirement[]): string[] {
  // `uv run` installs what a script's own metadata lists.
  const usesUv = requirements.some(({ kind, name }) => kind === "program" && name === "uv");
  const automatic = new Set(
    usesUv
      ? declaredPackages(skill)
          .filter(({ by }) => by === "inline")
          .map(packageKey)
      : [],
  );
  const wanted = requirements.filter(
    ({ required, ecosystem, name }) => required && ecosystem && !automatic.has(packageKey({ ecosystem, name })),
  );
  return Object.entries(INSTALL).flatMap(([ecosystem, command]) => {
    const names = wanted
      .filter((each) => each.ecosystem === ecosystem && PLAIN_NAME.test(each.name))
      .map(({ name }) => name);
    return names.length > 0 ? `${command} ${names.join(" ")}` : [];
  });
}
