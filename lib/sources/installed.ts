import { readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { SkillbentoError } from "@/lib/model/errors";
import type { Installation } from "@/lib/model/oversight";
import type { Origin, SkillListing } from "@/lib/model/package";
import { attempt } from "./disk/read-folder";
import { foundOnDisk, walkForSkills } from "./disk/walk-folders";
import { shellCommand } from "./install-command";
import { CLAUDE_CODE } from "./installed/agents";
import { fromHome, type Computer } from "./installed/computer";
import { createRecordFinder } from "./installed/find-record";
import type { InstallRecord } from "./installed/install-record";
import { pluginRoots, type PluginRoot } from "./installed/plugin-records";
import { projectRoots, userRoots, type SkillRoot } from "./installed/skill-roots";
import { unreadableLocks } from "./installed/skills-locks";
import { installedPlugin } from "./plugin-search/plugins-on-disk";

/** Paths start at `~` or at the working folder. */
export interface Inventory extends SkillListing {
  /** One for each skill. */
  installations: Installation[];
  pluginRoots: PluginRoot[];
  /** By the path of a skill or a plugin. */
  records: Map<string, InstallRecord>;
}

/** One child of a root: a folder, or a link to one. */
interface Entrance {
  root: SkillRoot;
  name: string;
  /** The real folder that it leads to. */
  real: string;
}

function entrancesOf(root: SkillRoot): Entrance[] {
  return (attempt(() => readdirSync(root.folder)) ?? []).flatMap((name) => {
    const child = path.join(root.folder, name);
    // Some managers make a real folder, and link each file in it.
    const real = attempt(() => path.dirname(realpathSync(path.join(child, "SKILL.md"))));
    const own = attempt(() => realpathSync(child));
    return [...new Set([own, real])].flatMap((each) => (each === null ? [] : { root, name, real: each }));
  });
}

/** Outside plugins, Claude Code loads only the folders that lie directly in a root. */
function agentsThrough({ root, real }: Entrance, skillFolder: string): string[] {
  const isNested = root.scope !== "plugin" && real !== skillFolder;
  return root.agents.filter((agent) => !(isNested && agent === CLAUDE_CODE));
}

/** Removes the links and the folder. A checkout elsewhere that the links lead to is left alone. */
function removalOf(entrances: Entrance[], skillFolder: string): string | undefined {
  const paths = entrances.flatMap(({ root, name, real }) => {
    const entrance = path.join(realpathSync(root.folder), name);
    if (real === skillFolder) return entrance;
    return entrance === real ? skillFolder : [];
  });
  return paths.length === 0 ? undefined : shellCommand("rm", "-r", ...new Set(paths));
}

function recordedFields({ installer, source, localFolder, version }: InstallRecord): Partial<Installation> {
  // An address in a lock file may hold a token.
  return { installer, source: source?.replace(/\/\/[^/@]*@/, "//").replace(/\?.*/s, "") ?? localFolder, version };
}

/** What the agents have for this user and this project. A folder that several agents link to is listed once. */
export async function findInstalledSkills(computer: Computer): Promise<Inventory> {
  const plugins = pluginRoots(computer);
  const roots = [...userRoots(computer), ...plugins, ...projectRoots(computer)];
  const entrances = roots.flatMap(entrancesOf);
  const findRecord = createRecordFinder(computer);
  const notes = unreadableLocks(computer).map((file) => ({
    code: "unreadable-lock",
    message: `${fromHome(computer, file)} cannot be read, so the sources that it records are not shown.`,
  }));
  const origin: Origin = { kind: "local", label: "Installed skills", isDefaultHead: false, notes };
  const inventory: Inventory = {
    origin,
    skills: [],
    installations: [],
    pluginRoots: plugins,
    records: new Map(plugins.flatMap(({ shownAs, record }) => (record ? [[shownAs, record]] : []))),
  };

  for (const skill of walkForSkills(roots)) {
    const root = roots.find(({ shownAs }) => `${skill.path}/`.startsWith(`${shownAs}/`));
    if (root === undefined) continue;
    const record = findRecord(path.join(root.folder, skill.path.slice(root.shownAs.length)));
    const ways = entrances.filter(
      ({ root, real }) => (record || !root.needsRecord) && (skill.folder + path.sep).startsWith(real + path.sep),
    );
    if (root.needsRecord && ways.length === 0) continue;
    const found = foundOnDisk(skill, origin);
    const links = ways.filter(({ real }) => real === skill.folder).map(({ root, name }) => `${root.shownAs}/${name}`);
    const agents = ways.length === 0 ? root.agents : ways.flatMap((way) => agentsThrough(way, skill.folder));
    inventory.skills.push(found);
    if (record) inventory.records.set(skill.path, record);
    inventory.installations.push({
      kind: "skill",
      name: found.name,
      path: skill.path,
      scope: root.scope,
      agents: [...new Set(agents)],
      links: [...new Set(links)].filter((link) => link !== skill.path),
      ...(record && recordedFields(record)),
      remove: record?.remove ?? removalOf(ways, skill.folder),
    });
  }
  inventory.plugins = await Promise.all(plugins.map((root) => installedPlugin(root, inventory.skills)));
  if (inventory.skills.length > 0 || plugins.length > 0) return inventory;
  const message =
    "No installed skills were found in the agents' folders, such as ~/.claude/skills. Give a path instead.";
  throw new SkillbentoError("no-skill", 422, message);
}

/** The skills, and then the plugins, whose names are known only once they have been read. */
export function installationsOf(inventory: Inventory, plugins: { name: string; path: string }[]): Installation[] {
  const ofPlugins = inventory.pluginRoots.flatMap(({ shownAs, scope, agents, record }): Installation[] => {
    const name = plugins.find((plugin) => plugin.path === shownAs)?.name;
    const recorded = record && { ...recordedFields(record), remove: record.remove };
    return name === undefined ? [] : [{ kind: "plugin", name, path: shownAs, scope, agents, links: [], ...recorded }];
  });
  return [...inventory.installations, ...ofPlugins];
}
