import { posix } from "node:path";
import { WILDCARD } from "./file-index";
import type { Excuse, Mention } from "./reference";

const anyOf = (...phrases: string[]): RegExp => new RegExp(`(?<![\\w/.-])(?:${phrases.join("|")})(?![\\w/-])`, "i");

const STAND_IN_NAME = anyOf(
  "foo|bar|baz|x+|xyz|abc|[a-c]|n+|url|link|path|name|file(?:name)?\\d?|script|topic|something",
  "(?:my|your|some|other|another)(?:[-_][\\w-]+|script|file|app|skill)",
  "example|sample|(?:script|file|skill|rule|topic)[-_]name",
);
const STAND_IN_PART = /path\/to\/|\.\.\.|…|YYYY|NN|XX|[a-z_-][NX]\.|[{}<>$%]/;
const EXAMPLE = anyOf(
  "for (?:example|instance)|e\\.g\\.?|such as|(?:looks?|something|files?|paths?|names?|links?) like|say,|suppose|imagine",
  "examples?\\**:|(?:bad|good|wrong|correct|incorrect)\\**:|instead of|rather than|would|might",
);
const CREATION = anyOf(
  "creat(?:e|es|ed|ing)|writ(?:e|es|ing|ten)|sav(?:e|es|ed|ing)|generat(?:e|es|ed|ing)|produc(?:e|es|ed)|outputs?",
  "add(?:s|ed|ing)?|append(?:s|ed)?|stor(?:e|es|ed)|mov(?:e|es|ed)|put|place|emits?|scaffolds?|export(?:s|ed)?|renam(?:e|ed)",
);
/** After one of these, a verb of making belongs to the task and not to the file: "To create a chart, see x.md". */
const READING = anyOf(
  "see|read|load|consult|refer to|follow|run|runs|use|using|from|with|via|per|open|execute|check|review",
);
const MADE_AFTERWARDS =
  /^\W{0,5}(?:is|are|will be|gets|was)? ?\(?(?:auto-?)?(?:created|generated|written|saved|produced)\b/i;
const CONDITION = anyOf(
  "if (?:it |one |they |the file |that file )?(?:exists?|(?:is |are )?(?:present|available|provided|missing|absent))",
  "if (?:there is|the (?:project|repo|repository|user) has)|when (?:present|available)|(?:does not|doesn't) exist|exists",
  "not (?:yet )?(?:included|shipped|bundled|created)|no longer|coming soon|planned|to be (?:added|created|written)|git-?ignored|TODO",
  "(?<=\\()(?:future|optional|upcoming|tbd|wip)",
);
const NEGATION = /\b(?:never|don't|do not|no|not|without|removed|deleted|old|former)\b[^,;:|]{0,25}$/i;
const PROJECT = anyOf(
  "(?:your|their|user's|target|host|consuming|current|generated|new|cloned|upstream) (?:own )?(?:[\\w.-]+ )?(?:project|repo|repository|app|codebase|workspace|skill|site)(?:'s)?",
  "(?<!(?:this|the) )skill's|upstream|(?:target|project|site|app|user)'s own",
  "(?:project|repo|repository|workspace)(?:'s| root|-level|-local)|in (?:the|this|that) (?:[\\w.-]+ )?(?:project|repo|repository|codebase)",
);
const CHINESE_CUES: [Excuse, RegExp][] = [
  ["example", /例如|比如|示例[:：]|如[:：]? ?`?$/],
  ["output", /(?:创建|生成|保存|写入|输出|新建|存放)[^，。]{0,12}$/],
  ["optional", /(?:如果|若|如)[^，。]{0,30}存在/],
];

export function isPlaceholder(path: string): boolean {
  const stem = posix.basename(path, posix.extname(path));
  const isStandIn = (name: string): boolean => STAND_IN_NAME.exec(name)?.[0] === name;
  return (
    WILDCARD.test(path) || STAND_IN_PART.test(path) || isStandIn(stem) || path.split("/").slice(0, -1).some(isStandIn)
  );
}

/** The last verb before the path decides whether it is made or read. */
function saysMade(text: string): boolean {
  const afterLastReading = text.split(READING).at(-1) ?? "";
  const sinceMaking = afterLastReading.split(CREATION).slice(1).at(-1);
  return (
    sinceMaking !== undefined &&
    !/,\s|\b(?:template|format|guide|schema)\b/i.test(sinceMaking.replace(/`[^`]*`,?/g, ""))
  );
}

/** Whether the text has the agent or a command make this file. */
export function isOutput({ isWritten, invocation, form, wording }: Mention): boolean {
  if (isWritten) return true;
  if (invocation || form === "link" || form === "sample") return false;
  // A table's cells and a label before a colon or dash name a task, not what happens to the file.
  const clause = wording.before.split(/\||:\**\s|\s[-–—→]\s/).at(-1) ?? "";
  const leadsToPath = /(?:\b(?:to|in|at|as|into|under)|files?|outputs?|creates?|generates?)\W*:\W*$/i;
  const isAnnounced = (text: string): boolean => leadsToPath.test(text) && saysMade(text);
  const opensItem = !/\p{L}/u.test(wording.before);
  return (
    saysMade(clause) ||
    isAnnounced(wording.before) ||
    MADE_AFTERWARDS.test(wording.after) ||
    (opensItem && isAnnounced(wording.lead))
  );
}

/** Why the words around a path show that it is not meant to be in the skill. Null where they do not. */
export function excuseFor(mention: Mention, isInSkillFolder = false): Excuse | null {
  const { form, wording } = mention;
  const { before, after, lead } = wording;
  if (form === "sample") return "example";
  if (isOutput(mention)) return "output";
  if (CONDITION.test(before) || CONDITION.test(after) || CONDITION.test(lead)) return "optional";
  if (form === "link" || form === "image" || isInSkillFolder) return null;
  const sinceReading = before.split(/\b(?:see|read|consult|refer to)\b/i).at(-1) ?? "";
  if (
    EXAMPLE.test(sinceReading) ||
    /^.{0,20} (?:would|might) /.test(after) ||
    (NEGATION.test(before) && !/\b(?:skip|forget|reading)\b/i.test(before))
  )
    return "example";
  if (skillNamedBy(mention)) return null;
  const near = `${before} ${after.slice(0, 60)} ${lead.endsWith(":") ? lead : ""}`;
  if (PROJECT.test(near) && !saysBundled(mention)) return "project";
  return CHINESE_CUES.find(([, cue]) => cue.test(before))?.[0] ?? null;
}

/** The dots of file names would read as the ends of sentences. */
const withoutPaths = (text: string): string => text.replace(/[\w/-]*\.\w[\w/.-]*/g, "");

/** Whether the sentence sends the agent to the file. */
export function ordersReading({ wording }: Mention): boolean {
  return /\b(?:see|read|load|consult|refer to|follow|open)\b[^.|]{0,40}$|(?:参见|参考|阅读|读取|详见|见)\W{0,4}$/i.test(
    withoutPaths(wording.before),
  );
}

/** Whether it goes further than "see", and makes reading the file a step. */
export function requiresReading({ wording }: Mention): boolean {
  return /\b(?:read|load|follow)\b[^.|]{0,40}$/i.test(withoutPaths(wording.before));
}

/** Whether the sentence has the agent use the file in some other way. */
export function ordersUse({ wording }: Mention): boolean {
  return /\b(?:use|run|execute|call|copy|start from|(?:are|is|documented|defined|described) in)\b[^.|]{0,25}$/i.test(
    wording.before,
  );
}

/** The skill that the sentence gives the file to, as in "`pdf-tools`'s `references/x.md`" or "`scripts/x.py` in the pdf skill". */
export function skillNamedBy({ wording: { before, after } }: Mention): string | null {
  const [, name = null] =
    /([a-z\d]+(?:-[a-z\d]+)+)[`*]*(?:'s| skill(?:'s)?)\W{1,12}$/.exec(before) ??
    /^\W{1,4}(?:in|from|of) the [`*]*([a-z][\w-]*)[`*]* skill\b/.exec(after) ??
    [];
  return name;
}

/** Whether the text says that the file comes with the skill. */
export function saysBundled({ wording: { before, after, lead, heading } }: Mention): boolean {
  return (
    /\b(?:bundled|this skill|the skill's|included|ships?|this (?:directory|folder))\b/i.test(
      `${before} ${after} ${lead}`,
    ) ||
    /^\W*(?:bundled |additional |available |supporting |helper )?(?:resources|references?|reference files|scripts|assets|templates)\W*$/i.test(
      heading,
    )
  );
}
