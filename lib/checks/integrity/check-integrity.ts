import type { Integrity, IntegrityFinding } from "@/lib/model/integrity";
import { referenceGraph } from "@/lib/references/graph";
import { clip } from "@/lib/skill/evidence";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { readScripts } from "@/lib/skill/scripts/read-scripts";
import type { SyntaxTrees } from "@/lib/skill/scripts/syntax-trees";
import { isLoneFile } from "../content/companions";
import type { IntegrityFault, IntegrityRule } from "./rule";
import { INTEGRITY_RULES } from "./rules";
import { scriptsInUse, scriptStarts } from "./started-scripts";

export interface FoundFault extends IntegrityFault {
  rule: IntegrityRule;
}

/** A copied manual with a thousand dead links must not become a report of a thousand findings. */
const MAX_PER_RULE = 25;
const QUOTE_CHARACTERS = 200;
const TOO_MANY_PATHS = "The skill names more paths than can be checked, so the later ones were not.";
const LONE_FILE = "Only SKILL.md was given, so the files that it points to were not checked.";

/** Every fault, errors first and SKILL.md before the other files. */
export async function findFaults(skill: ParsedSkill, trees: SyntaxTrees): Promise<FoundFault[]> {
  const graph = referenceGraph(skill);
  const starts = scriptStarts(skill, graph);
  const facts = {
    skill,
    trees,
    graph,
    starts,
    inUse: scriptsInUse(graph, starts),
    scripts: await readScripts(skill, trees),
  };
  const faults: FoundFault[] = [];
  for (const rule of INTEGRITY_RULES) {
    if (rule.needsFolder && isLoneFile(skill)) continue;
    for (const fault of await rule.find(facts)) faults.push({ ...fault, rule });
  }
  const rank = ({ severity, file }: FoundFault): number =>
    (severity === "error" ? 0 : 2) + Number(file !== skill.mainFile.path);
  return faults.sort(
    (left, right) => rank(left) - rank(right) || left.file.localeCompare(right.file, "en") || left.line - right.line,
  );
}

function worthShowing(faults: FoundFault[]): FoundFault[] {
  const seen = new Set<string>();
  const counts = new Map<IntegrityRule, number>();
  return faults.filter(({ rule, subject, file, line, message }) => {
    const key = JSON.stringify([rule.id, subject ?? [file, line, message]]);
    if (seen.has(key)) return false;
    seen.add(key);
    const count = (counts.get(rule) ?? 0) + 1;
    counts.set(rule, count);
    return count <= MAX_PER_RULE;
  });
}

/** A long line is shown from a little before the first thing that the message quotes. */
function quoteOf(text: string, message: string): string {
  const at = text.indexOf(message.split("`")[1] ?? "");
  const start =
    text.length > QUOTE_CHARACTERS && at > QUOTE_CHARACTERS / 2 ? text.indexOf(" ", at - QUOTE_CHARACTERS / 2) : -1;
  return clip(start === -1 || start > at ? text : `…${text.slice(start)}`, QUOTE_CHARACTERS);
}

function findingOf(
  skill: ParsedSkill,
  { rule, file, line, severity, message, fix, refusedBy }: FoundFault,
): IntegrityFinding {
  const lines = skill.files.find(({ path }) => path === file)?.text?.split("\n", line) ?? [];
  return {
    rule: rule.id,
    severity,
    title: rule.title,
    message,
    fix: fix ?? rule.fix,
    file,
    line,
    quote: quoteOf(lines[line - 1]?.trim() ?? "", message),
    ...(refusedBy && { refusedBy }),
  };
}

/** Finds what would stop an agent that follows the skill. Runs nothing. */
export async function checkIntegrity(skill: ParsedSkill, trees: SyntaxTrees): Promise<Integrity> {
  const findings = worthShowing(await findFaults(skill, trees)).map((fault) => findingOf(skill, fault));
  const { references, isComplete } = referenceGraph(skill);
  const lacksFolder = isLoneFile(skill) && references.some(({ target }) => target.kind === "missing");
  if (isComplete && !lacksFolder) return { status: "measured", findings };
  return { status: "incomplete", findings, reason: lacksFolder ? LONE_FILE : TOO_MANY_PATHS };
}
