import { join } from "node:path";
import { SkillbentoError } from "@/lib/model/errors";
import type { Origin, SkillListing } from "@/lib/model/package";
import { AGENT_CONTAINERS } from "./discovery/agent-folders";
import { foundOnDisk, walkForSkills } from "./disk/walk-folders";

const IN_PROJECT = [...AGENT_CONTAINERS, ".cursor/skills", ".gemini/skills", ".agent/skills"];
const IN_HOME = [
  ...IN_PROJECT,
  // Installed plugins. Its neighbour `marketplaces` holds whole catalogs, most of which are not installed.
  ".claude/plugins/cache",
  ".copilot/skills",
  ".openclaw/skills",
  ".openclaw/workspace/skills",
  ".codeium/windsurf/skills",
  ".gemini/antigravity/skills",
  ".gemini/extensions",
  ".pi/agent/skills",
  ...["agents", "opencode", "goose"].map((agent) => `.config/${agent}/skills`),
];

/** The skills that the usual agents have for this user and this project. Paths start at `~` or at `cwd`. */
export async function findInstalledSkills({ home, cwd }: { home: string; cwd: string }): Promise<SkillListing> {
  const skills = walkForSkills([
    ...IN_HOME.map((folder) => ({ folder: join(home, folder), shownAs: `~/${folder}` })),
    ...IN_PROJECT.map((folder) => ({ folder: join(cwd, folder), shownAs: folder })),
  ]);
  if (skills.length === 0) {
    const message =
      "No installed skills were found in the agents' folders, such as ~/.claude/skills. Give a path instead.";
    throw new SkillbentoError("no-skill", 422, message);
  }
  const origin: Origin = { kind: "local", label: "Installed skills", isDefaultHead: false, notes: [] };
  return { origin, skills: skills.map((skill) => foundOnDisk(skill, origin)) };
}
