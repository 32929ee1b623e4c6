import { parseSkill } from "@/lib/skill/parse-skill";

/** A SKILL.md with valid frontmatter around the given body. */
export function skillText(
  body = "# Steps\n\n1. Read the whole input before changing it.\n",
  { name = "sample-skill", description = "Sorts a book list by author. Use when cataloguing a shelf." } = {},
) {
  return `---\nname: ${name}\ndescription: ${description}\n---\n\n${body}`;
}

/** A skill's content from SKILL.md's text, or from a map of paths to contents. */
export function contentOf(files: string | Record<string, string | Uint8Array>, folderName: string | null = null) {
  const entries = Object.entries(typeof files === "string" ? { "SKILL.md": files } : files);
  return {
    folderName,
    mainFile: entries.find(([path]) => path.toLowerCase() === "skill.md")?.[0] ?? "SKILL.md",
    files: entries.map(([path, data]) => ({ path, bytes: typeof data === "string" ? Buffer.from(data) : data })),
    absent: [],
  };
}

export function parsedSkillOf(files: string | Record<string, string | Uint8Array>, folderName: string | null = null) {
  return parseSkill(contentOf(files, folderName));
}
