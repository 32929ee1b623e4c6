import type { PublisherResult, PublisherResults } from "@/lib/model/publisher-results";
import { tenths } from "@/lib/model/words";
import { clip } from "@/lib/skill/evidence";
import { isTextFile, type Block, type ParsedSkill, type TextFile } from "@/lib/skill/parsed-skill";

const LONGEST_LABEL = 80;
const MOST_AGENTS = 6;
const DAY = /\d{4}-\d\d-\d\d/;

/** The value at a path of keys in a stranger's JSON, whatever shape that has. */
function valueAt(json: unknown, ...keys: string[]): unknown {
  return keys.reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], json);
}

function passRateOf(json: unknown, configuration: string): number | null {
  const given = valueAt(json, "run_summary", configuration, "pass_rate");
  const rate = valueAt(given, "mean") ?? given;
  if (typeof rate !== "number" || rate < 0 || rate > 1) return null;
  // skill-creator writes zeros for a configuration that it never ran.
  const runs = valueAt(json, "runs");
  const isListed = Array.isArray(runs) && runs.length > 0;
  if (isListed && rate === 0 && !runs.some((run) => valueAt(run, "configuration") === configuration)) return null;
  return tenths(rate * 100);
}

function parseOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** A comparison of two versions, or a file that names another skill, says nothing of this one against no skill. */
function readSkillCreator({ path, text }: TextFile, skill: ParsedSkill): PublisherResults | null {
  const json = parseOrNull(text);
  const [withSkill, withoutSkill] = [passRateOf(json, "with_skill"), passRateOf(json, "without_skill")];
  if (withSkill === null || withoutSkill === null) return null;
  // The aggregating script leaves placeholders such as "<model-name>".
  const stated = (key: string): string | undefined => {
    const value = valueAt(json, "metadata", key);
    return typeof value === "string" && !value.startsWith("<") ? clip(value, LONGEST_LABEL) : undefined;
  };
  if (![skill.name, skill.folderName].includes(stated("skill_name") || skill.name)) return null;
  const [agent, date, tasks] = [
    stated("executor_model"),
    DAY.exec(stated("timestamp") ?? "")?.[0],
    valueAt(json, "metadata", "evals_run"),
  ];
  const line = text.slice(0, Math.max(0, text.indexOf('"run_summary"'))).split("\n").length;
  const gain = tenths(withSkill - withoutSkill);
  return {
    format: "skill-creator",
    file: path,
    ...(date && { date }),
    ...(Array.isArray(tasks) && tasks.length > 0 && { tasks: tasks.length }),
    results: [{ measure: "Pass rate", ...(agent && { agent }), withSkill, withoutSkill, gain, line }],
  };
}

/** "62% (+40%)", or with the baseline first, "22% → 62% (+40 points)". */
const NVIDIA_CELL = /^(?:(\d{1,3})% → )?(\d{1,3})% \(([-−+±])(\d{1,3})(?:%| points?)\)$/;

function nvidiaResult(cell: string, heading: string, { line }: Block): PublisherResult[] {
  const [, baseline, score, sign = "", points] = NVIDIA_CELL.exec(cell.trim()) ?? [];
  const gain = "-−".includes(sign) ? 0 - Number(points) : Number(points);
  const withSkill = Number(score);
  if (!(withSkill <= 100)) return [];
  const withoutSkill = Math.min(100, Math.max(0, baseline ? Number(baseline) : withSkill - gain));
  const agent = clip((heading.split(" (")[0] ?? "").replaceAll("`", ""), LONGEST_LABEL);
  return [{ measure: "Effectiveness", ...(agent && { agent }), withSkill, withoutSkill, gain, line }];
}

/** Of the five measures, only Effectiveness asks whether the task got done. Others reward merely loading the skill. */
function readNvidia(file: TextFile, skill: ParsedSkill): PublisherResults | null {
  const { blocks } = skill.markdown(file);
  let header: string[] = [];
  for (const block of blocks) {
    if (block.kind === "table-header") header = block.cells ?? [];
    if (block.kind !== "table-row" || block.cells?.[0] !== "Effectiveness") continue;
    const results = block.cells.flatMap((cell, column) => nvidiaResult(cell, header[column] ?? "", block));
    if (results.length === 0) continue;
    const date = /Evaluation date: (\d{4}-\d\d-\d\d)/.exec(file.text)?.[1];
    const tasks = /(?:Dataset|Tasks): (\d{1,5}) evaluation task/.exec(file.text)?.[1];
    return {
      format: "nvidia",
      file: file.path,
      ...(date && { date }),
      ...(tasks && { tasks: Number(tasks) }),
      results: results.slice(0, MOST_AGENTS),
    };
  }
  return null;
}

/** The newest with-and-without results among the skill's files. A file of another shape is passed over. */
export function readPublisherResults(skill: ParsedSkill): PublisherResults | undefined {
  const found = skill.files.filter(isTextFile).flatMap((file) => {
    if (/(?:^|\/)benchmark\.json$/i.test(file.path)) return readSkillCreator(file, skill) ?? [];
    return (/^benchmark\.md$/i.test(file.path) && readNvidia(file, skill)) || [];
  });
  // Runs of one day are in folders such as iteration-9 and iteration-10.
  const orderOf = ({ date = "", file }: PublisherResults): string => `${date} ${file}`;
  return found.sort((left, right) => orderOf(right).localeCompare(orderOf(left), "en", { numeric: true }))[0];
}
