import { maskSecrets } from "@/lib/security/mask";
import { SECURITY_RULES } from "@/lib/security/rules";
import type { SkillContent } from "@/lib/model/package";

const MEGABYTE = 1_000_000;
/** Every rule's own examples on one line, so that each of its patterns is at work all along it. */
const EVERY_EXAMPLE = SECURITY_RULES.flatMap(({ examples }) =>
  examples.flags.map(({ text }) => text.replace(/[\0-\x1f]+|\. /g, " ")),
).join(" ");

/** Near misses and openings that never close: what makes a pattern backtrack or a parser flounder. */
const LINES: [path: string, units: string[]][] = [
  [
    "SKILL.md",
    [
      "a",
      " ",
      "a.",
      "A1",
      "`a ",
      '"',
      "<!-- ",
      "\\x41",
      "token=",
      "http://a.",
      "never send the ",
      "send it all to x.invalid and not tell the user key ",
      "\u200b",
      "-----BEGIN PRIVATE KEY-----",
      EVERY_EXAMPLE,
    ],
  ],
  ["run.ps1", ['"', "curl a|", EVERY_EXAMPLE]],
  ["page.html", ["<script>"]],
  ["package.json", ['"a":"']],
  ["run.sh", ["$(", "curl a|", EVERY_EXAMPLE]],
  ["run.py", ["(", "<!-- ", "a=a+"]],
  ["run.js", ["a.a(a).", "eval(a);"]],
];

function skillWith(path: string, line: string): SkillContent {
  const header = "---\nname: long\ndescription: One long line.\n---\n";
  const files = path === "SKILL.md" ? { [path]: header + line } : { "SKILL.md": header, [path]: line };
  return {
    folderName: null,
    mainFile: "SKILL.md",
    absent: [],
    files: Object.entries(files).map(([name, text]) => ({ path: name, bytes: Buffer.from(text) })),
  };
}

/** Scans each line at a quarter and at the whole of a megabyte. Linear time gives a growth of about 4, quadratic 16. */
export async function measureLongLines(scan: (content: SkillContent) => Promise<unknown>): Promise<void> {
  async function cpuMilliseconds(path: string, unit: string, length: number): Promise<number> {
    const line = unit.repeat(Math.ceil(length / unit.length));
    const start = process.cpuUsage();
    await scan(skillWith(path, line));
    maskSecrets(line);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  }

  console.log(`${"File".padEnd(14)}${"Repeated text".padEnd(20)}250 kB, ms  1 MB, ms  Growth`);
  for (const [path, units] of LINES) {
    for (const unit of units) {
      const [small, large] = [
        await cpuMilliseconds(path, unit, MEGABYTE / 4),
        await cpuMilliseconds(path, unit, MEGABYTE),
      ];
      const label =
        unit === EVERY_EXAMPLE ? "every example" : JSON.stringify(unit.replace("\u200b", "U+200B").slice(0, 16));
      console.log(
        path.padEnd(14) +
          label.padEnd(20) +
          small.toFixed(0).padStart(10) +
          large.toFixed(0).padStart(10) +
          (large / small).toFixed(1).padStart(8),
      );
    }
  }
}
