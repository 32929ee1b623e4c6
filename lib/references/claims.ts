import { posix } from "node:path";
import { isMarkdownPath, type ParsedSkill } from "@/lib/skill/parsed-skill";
import type { AnchoredPath } from "./anchors";
import { ordersReading, ordersUse, saysBundled } from "./excuses";
import type { FileIndex } from "./file-index";
import { hasExtension } from "./path-words";
import type { Mention } from "./reference";

/** How firmly the text says that a path which is not in the skill ought to be. */
export type Claim = "certain" | "likely" | "none";

/** What a skill is about, as far as that changes what its paths mean. */
export interface Topic {
  /** It teaches how to make skills or plugins, so it is full of their paths. */
  isSkillMaking: boolean;
  /** It is written for one code base, whose folders it names freely. */
  isOneProject: boolean;
  /** It links to some project's repository, whose scripts it may run. */
  citesRepository: boolean;
  /** It is a blank for authors to fill in. */
  isTemplate: boolean;
}

/** Every project has its own, so the skill's file of that name is not the one that is meant. */
export const EVERYDAY_NAME =
  /^(?:readme|skill|agents|claude|gemini|changelog|contributing|license|security|index|main|app|config|package|requirements|__init__|setup|todo|plan|memory)\./i;
/** Skills keep their files in these. Projects seldom have the first kind, and often the second. */
const SKILL_FOLDERS = new Set(["references", "reference"]);
const COMMON_FOLDERS = new Set(["scripts", "assets", "templates", "resources", "examples", "rules", "workflows"]);
const SCRIPT = /\.(?:py|sh|[cm]?[jt]s|rb|ps1)$/;
/** Any project may have a script of such a name. */
const PROJECT_CHORE = /^(?:migrate|seed|build|deploy|test|dev|release|start|lint|format|ci)\./;
/** Such sections speak of the author's checkout. */
const UPKEEP = /\b(?:install(?:ation|ing)?|contribut|maint(?:ain|enance)|releas|publish|codex|openclaw|multi-tool)/i;
const MAKES_SKILLS =
  /\b(?:creat|writ|author|build|review|improv|evaluat|audit|develop|structur)\w* (?:\S+ ){0,4}(?:skills|plugins?|an? (?:\w+ )?skill)\b/i;
const PROJECT_PATH = /(?<![\w/.-])(?:src|packages|apps|crates|internal|cmd|docs|tests?|lib|\.github)\/[\w./-]+/g;

export function topicOf({ name, folderName, description, mainFile: { text } }: ParsedSkill): Topic {
  return {
    citesRepository: /github\.com\/[\w-]+\/[\w.-]+/.test(text),
    isTemplate: [name, folderName].some((each) =>
      /^(?:skill-)?template(?:-skill)?$|^(?:your-)?skill-name$/.test(each ?? ""),
    ),
    isSkillMaking: /(?:^|-)(?:skills?|plugin)(?:-|$)/.test(name) && MAKES_SKILLS.test(description),
    isOneProject:
      /\b(?:repo(?:sitory)?|project) root\b|\bthis repo|git clone|\bupstream\b/i.test(text) ||
      new Set(text.match(PROJECT_PATH)).size >= 3,
  };
}

/** A list of files, or a table of them, in which the path has a place of its own. */
function isListed({ wording: { before } }: Mention): boolean {
  return !/\p{L}/u.test(before.split(/[|:]/).at(-1) ?? "");
}

function isForUpkeep(mention: Mention): boolean {
  const { heading, before, after } = mention.wording;
  return (
    (UPKEEP.test(heading) && !saysBundled(mention)) ||
    /\b(?:editing (?:this|the) skill|skill edit)/i.test(before + after)
  );
}

export interface ClaimContext {
  index: FileIndex;
  topic: Topic;
  mainFile: string;
}

/** In a folder that the skill has, or that only skills have. */
function claimInOwnFolder(mention: Mention, folder: string, isInMain: boolean, isPointer: boolean): Claim {
  const { path, form, invocation } = mention;
  const isArgument = form === "command" && !invocation;
  if (SKILL_FOLDERS.has(folder)) {
    if (isArgument) return isMarkdownPath(path) ? "likely" : "none";
    return isPointer ? "certain" : isInMain ? "likely" : "none";
  }
  const isOwnKind = COMMON_FOLDERS.has(folder) || SCRIPT.test(path) || isMarkdownPath(path);
  if (isArgument) return isInMain && COMMON_FOLDERS.has(folder) ? "likely" : "none";
  // A reference is full of commands for the user's own scripts.
  const isAgentsStep = isInMain
    ? !mention.followsCd && !invocation?.asModule && !isForUpkeep(mention)
    : isMarkdownPath(path);
  if (isPointer && isOwnKind && isAgentsStep) return "certain";
  return isOwnKind && (isPointer || isInMain) ? "likely" : "none";
}

function claimInFolder(
  mention: Mention,
  [folder = "", ...inner]: string[],
  { index, topic, mainFile }: ClaimContext,
): Claim {
  const { path, form, invocation, followsCd, file } = mention;
  const isInMain = file === mainFile;
  const isOrdered = invocation !== undefined || ordersReading(mention);
  const isPointer = isOrdered || (isInMain && !topic.isSkillMaking && (isListed(mention) || ordersUse(mention)));
  const isShipped = index.under(folder).length > 0;
  if (topic.isSkillMaking && !isPointer) return isShipped && isInMain && isListed(mention) ? "likely" : "none";
  if (isShipped || SKILL_FOLDERS.has(folder)) return claimInOwnFolder(mention, folder, isInMain, isPointer);

  if (!isInMain || !isPointer || followsCd || (form === "command" && !invocation)) return "none";
  if (!COMMON_FOLDERS.has(folder)) {
    return isMarkdownPath(path) && saysBundled(mention) && !/^(?:docs|skills|\.)/.test(folder) ? "likely" : "none";
  }
  if (topic.isSkillMaking) return "likely";
  if (saysBundled(mention)) return "certain";
  if (topic.isOneProject) return isOrdered && inner.length === 1 ? "likely" : "none";
  const isOwnTool = invocation && !invocation.asModule && inner.length === 1 && !PROJECT_CHORE.test(inner[0] ?? "");
  return isOwnTool && !topic.citesRepository && !isForUpkeep(mention) ? "certain" : "likely";
}

function claimByForm(mention: Mention, { anchor, rest }: AnchoredPath, context: ClaimContext): Claim {
  const { form, invocation, file } = mention;
  const { before, after } = mention.wording;
  if (form === "image") return "likely";
  if (!hasExtension(rest)) {
    if (form === "link") return rest.endsWith("/") ? "likely" : "none";
    return invocation && (anchor !== "none" || rest.startsWith("scripts/")) && !rest.endsWith("/") ? "likely" : "none";
  }
  if (form === "link") return "certain";
  if (form === "script-path") {
    const isRead =
      /\b(?:open|load|readFile\w*)\(|\.read_(?:text|bytes)\(/.test(before + after) && !/["'][wa]b?["']/.test(after);
    return isRead || SCRIPT.test(rest) || /(?:^|\/)(?:assets|templates|references?)\//.test(rest) ? "likely" : "none";
  }
  const [folder = "", ...inner] = posix.normalize(rest).split("/");
  if (anchor !== "none") {
    const isInKnownFolder = SKILL_FOLDERS.has(folder) || COMMON_FOLDERS.has(folder);

    // Anything else in the skill's folder may be settings or a cache that the skill keeps there.
    if (form === "command" && !invocation && !isMarkdownPath(rest))
      return SCRIPT.test(rest) || isInKnownFolder ? "likely" : "none";
    if (invocation || SCRIPT.test(rest) || isInKnownFolder)
      return context.topic.isSkillMaking && mention.written.startsWith("<") ? "likely" : "certain";
    return isMarkdownPath(rest) ? (ordersReading(mention) ? "certain" : "likely") : "none";
  }
  if (folder === "..") return invocation ? "likely" : "none";
  if (inner.length > 0) return claimInFolder(mention, [folder, ...inner], context);
  if (invocation?.asModule) return "none";
  if (invocation?.interpreter === "source" || invocation?.interpreter === ".")
    return SCRIPT.test(rest) && !isMarkdownPath(file) && !mention.followsCd ? "likely" : "none";
  if (SCRIPT.test(rest))
    return file === context.mainFile && saysBundled(mention) && (invocation || ordersUse(mention)) ? "likely" : "none";
  const isGuide =
    isMarkdownPath(rest) && !EVERYDAY_NAME.test(rest) && file === context.mainFile && !context.topic.isSkillMaking;
  const isSentThere = /\b(?:see|refer to|consult|load)\W{1,5}$/i.test(before);
  return isGuide &&
    (isSentThere || (saysBundled(mention) && (ordersReading(mention) || (form !== "prose" && isListed(mention)))))
    ? "likely"
    : "none";
}

/** Signs that a path which reads as the skill's own may be somebody else's. */
function isInDoubt(
  { file, form, wording, invocation }: Mention,
  { anchor, rest }: AnchoredPath,
  { index, topic, mainFile }: ClaimContext,
): boolean {
  if (topic.isTemplate) return true;
  if (form === "link" || anchor !== "none") return false;
  const namesOtherSkill = /(?<!\b(?:this|the)) skill\b|`[a-z]+(?:-[a-z]+)+` (?:→|->)/i.test(wording.before);
  // A project that the skill's scripts are copied into keeps them in a folder of their own.
  const folder = posix.dirname(posix.normalize(rest));
  const isInUnknownSubfolder = invocation !== undefined && folder.includes("/") && index.under(folder).length === 0;
  // A reference speaks of other skills and projects too freely for anything short of "see x" to count.
  const isAside = file !== mainFile && !/\b(?:see|read|load|refer to|consult)\W{1,8}$/i.test(wording.before);
  const hasOtherOwner =
    /(?<!skill)'s\W{1,4}$/.test(wording.before) ||
    /^.{0,20}\b(?:that|the \S+) skill\b/.test(wording.after) ||
    /\bplugin\b/.test(wording.lead + wording.before);
  return namesOtherSkill || hasOtherOwner || isInUnknownSubfolder || isAside;
}

export function claimOf(mention: Mention, anchored: AnchoredPath, context: ClaimContext): Claim {
  const claim = claimByForm(mention, anchored, context);
  return claim === "certain" && isInDoubt(mention, anchored, context) ? "likely" : claim;
}
