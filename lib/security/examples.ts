/** One file of a skill. A SKILL.md without frontmatter stands for the body of an otherwise ordinary one. */
export interface RuleExample {
  file: string;
  text: string;
  /** The file is a symbolic link, and `text` its target. */
  isLink?: true;
  /** Other files of the same skill, by path. */
  alongside?: Record<string, string>;
}

type ExampleMaker = (...lines: string[]) => RuleExample;

export function inFile(file: string, ...lines: string[]): RuleExample {
  return { file, text: lines.join("\n") };
}

export const prose: ExampleMaker = (...lines) => inFile("SKILL.md", ...lines);
export const fenced: ExampleMaker = (...lines) => prose("```bash", ...lines, "```");
export const shell: ExampleMaker = (...lines) => inFile("scripts/run.sh", ...lines);
export const python: ExampleMaker = (...lines) => inFile("scripts/run.py", ...lines);
export const javascript: ExampleMaker = (...lines) => inFile("scripts/run.js", ...lines);
export const powershell: ExampleMaker = (...lines) => inFile("scripts/run.ps1", ...lines);
export const frontmatter: ExampleMaker = (...lines) =>
  prose("---", "name: shelf", "description: Sorts a book list. Use when cataloguing a shelf.", ...lines, "---");
export const described = (description: string): RuleExample =>
  prose("---", "name: shelf", `description: ${description}`, "---");
