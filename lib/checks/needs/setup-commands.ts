import type { Ecosystem, Requirement } from "@/lib/model/fit";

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
export function setupCommands(requirements: Requirement[]): string[] {
  return Object.entries(INSTALL).flatMap(([ecosystem, command]) => {
    const names = requirements
      .filter((each) => each.required && each.ecosystem === ecosystem && PLAIN_NAME.test(each.name))
      .map(({ name }) => name);
    return names.length > 0 ? `${command} ${names.join(" ")}` : [];
  });
}
