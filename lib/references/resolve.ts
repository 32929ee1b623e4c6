import { posix } from "node:path";
import { isMarkdownPath } from "@/lib/skill/parsed-skill";
import { anchorOf, type AnchoredPath } from "./anchors";
import { claimOf, EVERYDAY_NAME, type Claim, type ClaimContext } from "./claims";
import { excuseFor, isPlaceholder, ordersReading, skillNamedBy } from "./excuses";
import { WILDCARD, type FileIndex } from "./file-index";
import { hasExtension } from "./path-words";
import type { Mention, Reference, Target } from "./reference";

/** What is known of the whole skill when one mention is resolved. */
export interface Surroundings extends ClaimContext {
  /** The names that the skill's folder goes by. */
  names: string[];
  /** Paths that the skill has the agent or a command make. */
  outputs: Set<string>;
}

/** Files kept here are copied into the user's project, so their paths are the project's. */
const MATERIAL = /(?:^|\/)(?:assets|templates?|examples?|samples?|fixtures|evals?|tests?)\/|template[^/]*$/i;

/** Made by an install or a build. */
const INSTALLED = /(?:^|\/)(?:\.?venv\w*|node_modules|dist|build|target)\//;

const bundled = (paths: string[], isExact: boolean): Target => ({ kind: "bundled", paths, isExact });
const leavesSkill = (path: string): boolean => path === ".." || path.startsWith("../");

/** Prose may shorten a path to its last parts. A link, or a path after a variable, cannot. */
function isTakenLiterally({ form }: Mention, { anchor }: AnchoredPath): boolean {
  return form === "link" || form === "image" || anchor !== "none";
}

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
    /(?:^|\/)skills\/(?:[\w-]+\/)*?([a-z\d][\w-]*)\/(?:references?|scripts|assets)\//.exec(path) ??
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

/** Files whose path ends as this one does, such as `scripts/count.py` for `count.py`. */
function endingLike(rest: string, index: FileIndex): string[] {
  const ending = `/${posix.normalize(rest)}`;
  return index.named(posix.basename(rest)).filter((path) => `/${path}`.endsWith(ending));
}

/** Where a path that leads to no file was meant to lead, if that is one of the skill's own. */
function nearMiss(mention: Mention, anchored: AnchoredPath, claim: Claim, index: FileIndex): Target | null {
  const { invocation } = mention;
  const candidates = candidatesOf(mention, anchored);
  const [path = ""] = candidates;
  const name = posix.basename(path);
  const isEveryday = EVERYDAY_NAME.test(name);
  const isLiteral = isTakenLiterally(mention, anchored);

  const inOtherCase = candidates.map(index.ignoringCase).find(Boolean);
  // A bare name in capitals may be a file of the project that the skill has a template or a guide for.
  const isBare = !isLiteral && !invocation;
  if (inOtherCase && !(isBare && (isEveryday || (inOtherCase.includes("/") && !ordersReading(mention))))) {
    return { kind: "wrong-case", path: inOtherCase };
  }

  // Out of the folder, the same name proves nothing: sibling skills are often laid out alike.
  const climbs = candidates.some(leavesSkill);
  const [alike] = endingLike(anchored.rest.replace(/^(?:\.\.?\/)+/, ""), index);
  const meant = alike ?? (climbs || isEveryday ? undefined : index.named(name)[0]);
  if (
    meant === undefined ||
    (isEveryday && (leavesSkill(path) || !anchored.rest.includes("/"))) ||
    (claim === "none" && !invocation)
  )
    return null;
  // It may have been copied there from the skill.
  if (!isLiteral && (/^\.\w/.test(path) || (MATERIAL.test(meant) && !MATERIAL.test(path)))) return { kind: "project" };
  return { kind: "misplaced", path: meant, isCertain: claim === "certain" };
}

function ownTarget(mention: Mention, anchored: AnchoredPath, surroundings: Surroundings): Target {
  const { index, outputs, names } = surroundings;
  const { invocation } = mention;
  const candidates = candidatesOf(mention, anchored);
  const [path = ""] = candidates;
  const found = findBundled(invocation?.asModule ? [path, path.replace(/\.py$/, "")] : candidates, index);
  if (found) return found;
  const alike = endingLike(anchored.rest, index);
  if (alike.length > 0 && !isTakenLiterally(mention, anchored)) return bundled(alike, alike.length === 1);
  if (mention.form === "sample") return { kind: "example" };

  // A whole path that differs only in case is no coincidence, whatever the sentence says.
  const inOtherCase =
    posix.normalize(mention.path).includes("/") &&
    !mention.isWritten &&
    candidates.map(index.ignoringCase).find(Boolean);
  if (inOtherCase) return { kind: "wrong-case", path: inOtherCase };

  const name = posix.basename(path);
  const isShippedName = !EVERYDAY_NAME.test(name) && index.named(name).length > 0;
  const excuse =
    isPlaceholder(anchored.rest) && !isShippedName ? "placeholder" : excuseFor(mention, anchored.anchor !== "none");
  if (excuse) return { kind: excuse };
  if (outputs.has(posix.normalize(mention.path)) || INSTALLED.test(path)) return { kind: "output" };
  if (MATERIAL.test(mention.file) && anchored.anchor === "none") return { kind: "example" };
  if (mention.followsCd && leavesSkill(path)) return { kind: "project" };

  const claim = claimOf(mention, anchored, surroundings);
  const owner = claim !== "none" && mention.form !== "link" ? skillNamedBy(mention) : null;
  if (owner && !names.includes(owner)) return { kind: "outside", sibling: owner };
  const miss = claim === "none" && leavesSkill(path) && !invocation ? null : nearMiss(mention, anchored, claim, index);
  if (miss) return miss;

  const fromRoot = candidates.at(-1) ?? path;
  if (leavesSkill(path)) return outsideTarget(mention, path);
  const sibling = siblingIn(fromRoot);
  if (sibling && leavesSkill(fromRoot) && index.under(sibling).length === 0) return { kind: "outside", sibling };
  if (claim !== "none") return { kind: "missing", path, isCertain: claim === "certain" };
  return sibling && (invocation || ordersReading(mention)) ? { kind: "outside", sibling } : { kind: "project" };
}

/** A path that starts somewhere else may still end in one of the skill's files. */
function foreignTarget(mention: Mention, { anchor, rest }: AnchoredPath, { index, topic }: Surroundings): Target {
  const tail = index
    .named(posix.basename(rest))
    .filter((path) => `/${rest}`.endsWith(`/${path}`) && !EVERYDAY_NAME.test(path));
  // Under another skill's name it may be that skill's file, or this one's before it was renamed.
  const isUnderOtherName = anchor !== "home" && tail[0] !== rest;
  if (tail.length > 0 && (anchor !== "home" || tail[0]?.includes("/"))) return bundled(tail, !isUnderOtherName);
  const excuse = isPlaceholder(rest) ? "placeholder" : excuseFor(mention);
  if (excuse) return { kind: excuse };
  if (!hasExtension(rest) || topic.isSkillMaking) return { kind: "project" };
  if (anchor === "plugin") return { kind: "outside", sibling: siblingIn(rest) };
  const sibling = anchor === "install-folder" ? siblingIn(rest) : null;
  return sibling && (mention.invocation || ordersReading(mention)) ? { kind: "outside", sibling } : { kind: "project" };
}

export function resolveMention(mention: Mention, surroundings: Surroundings): Reference {
  const anchored = anchorOf(mention.path, surroundings.names, surroundings.index);
  const target = anchored.isOwn
    ? ownTarget(mention, anchored, surroundings)
    : foreignTarget(mention, anchored, surroundings);
  // The spread comes last, since adding fields after one takes Node 20 ten times as long.
  return { anchor: anchored.anchor, rest: anchored.rest, target, ...mention };
}
