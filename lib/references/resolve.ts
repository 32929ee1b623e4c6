import { posix } from "node:path";
import { isMarkdownPath } from "@/lib/skill/parsed-skill";
import { anchorOf, type AnchoredPath } from "./anchors";
import { excuseFor, isPlaceholder, ordersReading, saysBundled } from "./excuses";
import { WILDCARD, type FileIndex } from "./file-index";
import { hasExtension } from "./path-words";
import type { Mention, Reference, Target } from "./reference";

/** What is known of the whole skill when one mention is resolved. */
export interface Surroundings {
  index: FileIndex;
  /** The names that the skill's folder goes by. */
  names: string[];
  /** Paths that the skill has the agent or a command make. */
  outputs: Set<string>;
}

/** Skills keep their files in these. Projects seldom have the first kind, and often the second. */
const SKILL_FOLDERS = new Set(["references", "reference"]);
const COMMON_FOLDERS = new Set(["scripts", "assets", "templates", "resources", "examples", "rules", "workflows"]);
/** Every project has its own, so the skill's file of that name is not the one that is meant. */
const EVERYDAY_NAME =
  /^(?:readme|skill|agents|claude|gemini|changelog|contributing|license|security|index|main|app|config|package|requirements|__init__|setup|todo|plan|memory)\./i;
/** Files kept here are copied into the user's project, so their paths are the project's. */
const MATERIAL = /(?:^|\/)(?:assets|templates?|examples?|samples?|fixtures|evals?|tests?)\/|template[^/]*$/i;

const bundled = (paths: string[], isExact: boolean): Target => ({ kind: "bundled", paths, isExact });
const leavesSkill = (path: string): boolean => path === ".." || path.startsWith("../");

/** A path is relative to its file or, as the specification has it, to the skill's folder. */
function candidatesOf({ file, form }: Mention, { anchor, rest }: AnchoredPath): string[] {
  const fromFile = posix.join(posix.dirname(file), rest);
  const fromRoot = posix.join(".", rest);
  if (anchor === "script") return [fromFile];
  if (anchor !== "none") return [fromRoot];
  return form === "link" || form === "image" || rest.startsWith("../") ? [fromFile, fromRoot] : [fromRoot, fromFile];
}

function findBundled(candidates: string[], index: FileIndex): Target | null {
  for (const candidate of candidates) {
    const file = index.exact(candidate);
    if (file !== undefined) return bundled([file], true);
    const isPattern = WILDCARD.test(candidate) && candidate.split(WILDCARD, 1)[0] !== "";
    const files = isPattern ? index.matching(candidate) : index.under(candidate);
    if (files.length > 0 || index.isUnlisted(candidate) || /^\.\/?$/.test(candidate)) return bundled(files, false);
  }
  return null;
}

/** The skill whose folder a path names: `../other/SKILL.md` or `skills/other/scripts/x.py`. */
function siblingIn(path: string): string | null {
  const [, name] =
    /(?:^|\/)([a-z\d][\w-]*)\/SKILL\.md$/.exec(path) ??
    /(?:^|\/)skills\/([a-z\d][\w-]*)\/./.exec(path) ??
    /^\.\.\/([a-z\d][\w-]*)\/(?:references?\/|scripts\/|assets\/|$)/.exec(path) ??
    [];
  return name === undefined || (/^_|shared|common/.test(name) && !path.endsWith("SKILL.md")) ? null : name;
}

function outsideTarget(mention: Mention, path: string): Target {
  const sibling = siblingIn(path);
  const isPointer =
    mention.form === "link" ||
    mention.invocation !== undefined ||
    sibling !== null ||
    isMarkdownPath(path) ||
    /\/(?:references?|scripts|shared)\//.test(`/${path}`);
  return isPointer ? { kind: "outside", sibling } : { kind: "project" };
}

type Claim = "certain" | "likely" | "none";

/** How firmly the text says that a path which is not in the skill ought to be. */
function claimOf(mention: Mention, { anchor, rest }: AnchoredPath, index: FileIndex): Claim {
  const { form, invocation, followsCd } = mention;
  if (form === "script-path") return /\.(?:py|sh|[cm]?[jt]s)$/.test(rest) ? "likely" : "none";
  if (anchor !== "none") return hasExtension(rest) ? "certain" : "none";
  if (form === "link") return hasExtension(rest) ? "certain" : rest.endsWith("/") ? "likely" : "none";
  if (!hasExtension(rest) || form === "image") return form === "image" ? "likely" : "none";

  const [folder = "", ...inner] = posix.normalize(rest).split("/");
  if (inner.length === 0) {
    const isNamedGuide = isMarkdownPath(rest) && !EVERYDAY_NAME.test(rest) && ordersReading(mention);
    return isNamedGuide && saysBundled(mention) ? "likely" : "none";
  }
  const isArgument = form === "command" && !invocation;
  const isShipped = index.under(folder).length > 0;
  if (SKILL_FOLDERS.has(folder)) return isArgument && !isMarkdownPath(rest) ? "none" : "certain";
  if (isArgument || (followsCd && !isShipped)) return "none";
  if (COMMON_FOLDERS.has(folder)) {
    if (isShipped || saysBundled(mention)) return "certain";
    return invocation || ordersReading(mention) ? "likely" : "none";
  }
  if (!isShipped) return "none";
  return invocation || (isMarkdownPath(rest) && ordersReading(mention))
    ? "certain"
    : isMarkdownPath(rest)
      ? "likely"
      : "none";
}

/** Files whose path ends as this one does, such as `scripts/count.py` for `count.py`. */
function endingLike(rest: string, index: FileIndex): string[] {
  const ending = `/${posix.normalize(rest)}`;
  return index.named(posix.basename(rest)).filter((path) => `/${path}`.endsWith(ending));
}

function ownTarget(mention: Mention, anchored: AnchoredPath, { index, outputs }: Surroundings): Target {
  const { form, invocation } = mention;
  const candidates = candidatesOf(mention, anchored);
  const found = findBundled(candidates, index);
  if (found) return found;

  const [path = ""] = candidates;
  const name = posix.basename(path);
  if (invocation?.asModule) {
    const main = index.under(path.replace(/\.py$/, ""));
    if (main.length > 0) return bundled(main, false);
  }
  const alike = endingLike(anchored.rest, index);
  const isLiteral = form === "link" || form === "image" || anchored.anchor !== "none";
  if (alike.length > 0 && !isLiteral) return bundled(alike, alike.length === 1);

  const excuse = isPlaceholder(anchored.rest) && index.named(name).length === 0 ? "placeholder" : excuseFor(mention);
  if (excuse) return { kind: excuse };
  if (outputs.has(posix.normalize(mention.path))) return { kind: "output" };
  if (MATERIAL.test(mention.file) && anchored.anchor === "none") return { kind: "example" };

  const isEveryday = EVERYDAY_NAME.test(name);
  const namesakes = index.named(name);
  const inOtherCase = candidates.map(index.ignoringCase).find(Boolean);
  if (inOtherCase && (isLiteral || !isEveryday)) return { kind: "wrong-case", path: inOtherCase };

  const claim = leavesSkill(path) ? "none" : claimOf(mention, anchored, index);
  const [namesake] = alike.length > 0 ? alike : isEveryday ? [] : namesakes;
  if (namesake !== undefined && (claim !== "none" || (leavesSkill(path) && !siblingIn(path)))) {
    if (!isLiteral && MATERIAL.test(namesake) && !MATERIAL.test(path)) return { kind: "project" };
    return {
      kind: "misplaced",
      path: namesake,
      isCertain: claim === "certain" || invocation !== undefined || form === "link",
    };
  }
  if (leavesSkill(path)) return outsideTarget(mention, path);
  if (claim !== "none") return { kind: "missing", path, isCertain: claim === "certain" };
  const sibling = siblingIn(path);
  return sibling && (invocation || ordersReading(mention)) ? { kind: "outside", sibling } : { kind: "project" };
}

/** A path that starts somewhere else may still end in one of the skill's files. */
function foreignTarget(mention: Mention, { anchor, rest }: AnchoredPath, { index }: Surroundings): Target {
  const tail = index
    .named(posix.basename(rest))
    .filter((path) => `/${rest}`.endsWith(`/${path}`) && !EVERYDAY_NAME.test(path));
  if (tail.length > 0 && (anchor !== "home" || tail[0]?.includes("/"))) return bundled(tail, true);
  const excuse = isPlaceholder(rest) ? "placeholder" : excuseFor(mention);
  if (excuse) return { kind: excuse };
  if (!hasExtension(rest)) return { kind: "project" };
  if (anchor === "plugin") return { kind: "outside", sibling: siblingIn(rest) };
  const sibling = anchor === "install-folder" ? siblingIn(rest) : null;
  return sibling && (mention.invocation || ordersReading(mention)) ? { kind: "outside", sibling } : { kind: "project" };
}

export function resolveMention(mention: Mention, surroundings: Surroundings): Reference {
  const anchored = anchorOf(mention.path, surroundings.names, surroundings.index);
  const target = anchored.isOwn
    ? ownTarget(mention, anchored, surroundings)
    : foreignTarget(mention, anchored, surroundings);
  return { ...mention, anchor: anchored.anchor, rest: anchored.rest, target };
}
