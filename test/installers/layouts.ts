import type { Files } from "../support/archives";

/** Each SKILL.md ends with its own folder, so that an installed copy shows where it came from. */
export function skillAt(folder: string, header: string, fileName = "SKILL.md"): Record<string, string> {
  return { [`${folder && `${folder}/`}${fileName}`]: `${header}\n\nFolder: /${folder}\n` };
}

const fields = (name: string) => `name: ${name}\ndescription: Reads tide tables.`;

/** Ways to write a header, sound and otherwise. */
export const HEADERS = {
  plain: (name) => `---\n${fields(name)}\n---`,
  windows: (name) => `\uFEFF---\n${fields(name)}\n---`.replaceAll("\n", "\r\n"),
  spaceAfterOpening: (name) => `--- \n${fields(name)}\n---`,
  spaceAfterClosing: (name) => `---\n${fields(name)}\n--- `,
  titleAfterClosing: (name) => `---\n${fields(name)}\n---# Title`,
  longClosing: (name) => `---\n${fields(name)}\n-----`,
  indentedClosing: (name) => `---\n${fields(name)}\n  ---`,
  blankFirstLine: (name) => `\n---\n${fields(name)}\n---`,
  unquotedColon: (name) => `---\n${fields(name)} Use when: sailing.\n---`,
  repeatedKey: (name) => `---\n${fields(name)}\nname: ${name}\n---`,
  foldedName: (name) => `---\n${fields(`>\n  ${name}`)}\n---`,
  aliasedName: (name) => `---\ntitle: &title ${name}\n${fields("*title")}\n---`,
  flowMap: (name) => `---\n{ name: ${name}, description: Tides }\n---`,
  listDescription: (name) => `---\nname: ${name}\ndescription: [tides]\n---`,
  blankDescription: (name) => `---\nname: ${name}\ndescription: " "\n---`,
  internal: (name) => `---\n${fields(name)}\nmetadata:\n  internal: true\n---`,
} satisfies Record<string, (name: string) => string>;

const { plain } = HEADERS;
const LONG_COMMENT = `# ${"tide ".repeat(2_000)}\n`;

export interface Layout {
  title: string;
  files: Files;
  flags: string[];
  /** The folders that skills 1.7.4 installs. */
  installs: string[];
  /** The report cannot say what is installed, so only the guard is held to it. */
  isUncertain?: boolean;
}

const SKIPPED = [
  "spaceAfterOpening",
  "indentedClosing",
  "blankFirstLine",
  "unquotedColon",
  "repeatedKey",
  "listDescription",
];

export const LAYOUTS: Layout[] = [
  ...Object.entries(HEADERS).map(([kind, header]) => ({
    title: `two skills of one name, the first with the header ${kind}`,
    files: { ...skillAt("skills/a", header("tides")), ...skillAt("skills/b", plain("tides")) },
    flags: ["--skill", "tides"],
    installs: [SKIPPED.includes(kind) ? "skills/b" : "skills/a"],
  })),
  {
    title: "a root skill that the installer skips",
    files: { ...skillAt("", HEADERS.spaceAfterOpening("tides")), ...skillAt("skills/moon", plain("moon")) },
    flags: [],
    installs: ["skills/moon"],
  },
  {
    title: "a skill in a folder named dist, which the last search passes over",
    files: { ...skillAt("a/dist", plain("tides")), ...skillAt("b/c", plain("tides")) },
    flags: [],
    installs: ["b/c"],
  },
  {
    title: "a vendored skill that the lock file names in another spelling",
    files: {
      ...skillAt(".agents/skills/copy", plain("tide-tables")),
      ...skillAt("lib/own/moon", plain("moon")),
      "skills-lock.json": JSON.stringify({ version: 1, skills: { Tide_Tables: { source: "acme/tides" } } }),
    },
    flags: [],
    installs: ["lib/own/moon"],
  },
  {
    title: "a plugin manifest with one path in place of a list",
    files: {
      ...skillAt("own/tides", plain("tides")),
      ...skillAt("lib/moon", plain("moon")),
      ".claude-plugin/plugin.json": JSON.stringify({ skills: "./own/tides" }),
    },
    flags: [],
    installs: ["lib/moon", "own/tides"],
  },
  {
    title: "a name that comes after a very long comment",
    files: {
      ...skillAt("skills/a", `---\n${LONG_COMMENT}${fields("tides")}\n---`),
      ...skillAt("skills/b", plain("tides")),
    },
    flags: ["--skill", "tides"],
    installs: ["skills/a"],
    isUncertain: true,
  },
  {
    title: "a root skill whose very long header ends in a fault",
    files: {
      ...skillAt("", `---\n${fields("tides")}\n${LONG_COMMENT}[\n---`),
      ...skillAt("skills/moon", plain("moon")),
    },
    flags: [],
    installs: ["skills/moon"],
    isUncertain: true,
  },
  {
    title: "a name that holds a terminal escape",
    files: { ...skillAt("skills/a", plain('"ti\\e[0mdes"')), ...skillAt("skills/b", plain("tides")) },
    flags: ["--skill", "tides"],
    installs: ["skills/a"],
    isUncertain: true,
  },
];
