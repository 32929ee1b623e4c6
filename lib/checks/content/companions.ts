import { referenceGraph } from "@/lib/references/graph";
import { pathsOf, type Reference } from "@/lib/references/reference";
import { isMarkdownPath, type Block, type ParsedSkill } from "@/lib/skill/parsed-skill";
import { normalise } from "@/lib/text/words";
import type { Language } from "./language";

export interface CompanionFile {
  path: string;
  role: "reference" | "script" | "asset";
  /** The length of its text, or its size in bytes where the text is not read. */
  characters: number;
  /** The block of SKILL.md that best introduces it. */
  mention: Block | null;
  /** SKILL.md names the file itself, not just its folder. */
  named: boolean;
  /** SKILL.md leads to it, directly or through other files. */
  reachable: boolean;
  hasLoadCondition: boolean;
  /** Named in a paragraph or a numbered step, and not only in a list of files. */
  isInFlow: boolean;
  isSkeleton: boolean;
}

export interface Companions {
  files: CompanionFile[];
  /** Paths in the skill's own folders that SKILL.md names and the package lacks. */
  missing: { path: string; mention: Block }[];
  /** The first row of a table or list that does nothing but introduce companions. */
  index: Block | null;
  loadCondition: Block | null;
  doNotLoad: Block | null;
}

/** Written for people or for tooling, so no agent needs a pointer to them. */
const HOUSEKEEPING =
  /(?:^|\/)(?:\.|__|(?:licen[cs]e|notice|readme|changelog|contributing|generation|sync|third.party)[^/]*$|(?:package(?:-lock)?|_?meta(?:data)?|tsconfig)\.json$)|^(?:agents\/openai\.yaml$|evals?\/|tests?\/)/i;
const SCRIPT = /\.(?:py|sh|bash|zsh|[cm]?[jt]s|rb|ps1|pl|go|rs|swift|r|bat)$/i;
const PLACEHOLDER_LINE =
  /^\W*(?:todo|tbd|coming soon|placeholder|to be (?:written|added|done)|lorem ipsum|待补充|待完善)/i;
const SKELETON_CHARACTERS = 100;

function isSkeleton(text: string): boolean {
  if (text.length > 4_000) return false;
  let bytes = 0;
  return text.split("\n").every((line) => {
    if (!/^\s*(?:#|<!--|---|$)/.test(line) && !PLACEHOLDER_LINE.test(line))
      bytes += Buffer.byteLength(line.replace(/\s+/g, ""));
    return bytes < SKELETON_CHARACTERS;
  });
}

function roleOf(file: string): CompanionFile["role"] {
  if (isMarkdownPath(file) || /^references?\/.*\.(?:txt|rst)$/i.test(file)) return "reference";
  return SCRIPT.test(file) && !/^(?:assets|templates|examples)\//.test(file) ? "script" : "asset";
}

/** A place in SKILL.md that leads to a file. */
interface Pointer {
  block: Block;
  /** It names the file itself, and not its folder or a pattern. */
  isDirect: boolean;
  hasLoadCondition: boolean;
}

const isEntry = ({ kind }: Block): boolean => kind === "table-row" || kind === "list-item";

/** Each reference of SKILL.md's body with its block. */
function placedReferences(skill: ParsedSkill): { reference: Reference; block: Block }[] {
  const blockAt: Block[] = [];
  for (const block of skill.main.blocks)
    for (let line = block.line; line <= block.endLine; line++) blockAt[line] = block;
  return referenceGraph(skill).references.flatMap((reference) => {
    const block = reference.file === skill.mainFile.path ? blockAt[reference.line] : undefined;
    return block ? [{ reference, block }] : [];
  });
}

function pointersByFile(skill: ParsedSkill, language: Language): Map<string, Pointer[]> {
  const pointers = new Map<string, Pointer[]>();
  for (const { reference, block } of placedReferences(skill)) {
    const { target, wording } = reference;
    const paths = pathsOf(reference);
    if (paths.length === 0) continue;
    const context = `${isEntry(block) ? wording.lead : ""} ${block.text}`;
    const pointer = {
      block,
      isDirect: target.kind !== "bundled" || target.isExact,
      hasLoadCondition: block.kind !== "code" && language.says("loadWhen", normalise(context)),
    };
    for (const path of paths) {
      if (!pointers.has(path)) pointers.set(path, []);
      pointers.get(path)?.push(pointer);
    }
  }
  return pointers;
}

function findIndex(skill: ParsedSkill, pointers: Pointer[][]): Block | null {
  const direct = pointers.map((each) => each.filter(({ isDirect }) => isDirect)).filter((each) => each.length > 0);
  const naming = new Set(direct.flat().map(({ block }) => block));
  for (const { blocks } of direct.length > 0 ? skill.main.sections : []) {
    const listed = blocks.filter((block) => isEntry(block) && !block.ordered && naming.has(block));
    if (listed.length >= Math.min(2, direct.length)) return listed[0] ?? null;
  }
  return null;
}

function missingFiles(skill: ParsedSkill): Companions["missing"] {
  const missing = new Map<string, Block>();
  for (const {
    reference: { target },
    block,
  } of placedReferences(skill)) {
    if (target.kind === "missing" && target.isCertain && !missing.has(target.path)) missing.set(target.path, block);
  }
  return [...missing].map(([path, mention]) => ({ path, mention }));
}

/** Only Markdown is measured by its text, so that a file whose content we lack counts the same as one that we have. */
export function readCompanions(skill: ParsedSkill, language: Language): Companions {
  const { reached } = referenceGraph(skill);
  const pointers = pointersByFile(skill, language);
  const own = [
    ...skill.files.map(({ path, bytes, text }) => ({
      path,
      size: bytes.length,
      text: isMarkdownPath(path) ? text : null,
    })),
    ...skill.absent.map(({ path, size }) => ({ path, size: size ?? null, text: null })),
  ]
    .filter(({ path }) => path !== skill.mainFile.path)
    .filter(({ path }) => !HOUSEKEEPING.test(path) || pointers.get(path)?.some(({ isDirect }) => isDirect))
    .sort((left, right) => (left.path < right.path ? -1 : 1));
  // A script can work out an asset's name as it runs, and one whose text we lack may use any other script.
  const isUsedScript = ({ path }: { path: string }): boolean => reached.has(path) && roleOf(path) === "script";
  const mayBeUsed = { reference: false, asset: own.some(isUsedScript), script: skill.absent.some(isUsedScript) };

  const files = own.map(({ path, size, text }): CompanionFile => {
    const role = roleOf(path);
    const all = pointers.get(path) ?? [];
    const direct = all.filter(({ isDirect }) => isDirect);
    const best = direct.length > 0 ? direct : all;
    const pointer = best.find(({ hasLoadCondition }) => hasLoadCondition) ?? best[0];
    return {
      path,
      role,
      characters: text?.length ?? size ?? 0,
      mention: pointer?.block ?? null,
      named: direct.length > 0,
      reachable: reached.has(path) || mayBeUsed[role],
      hasLoadCondition: pointer?.hasLoadCondition ?? false,
      isInFlow: direct.some(({ block }) => block.kind === "paragraph" || block.ordered === true),
      isSkeleton: text === null ? size === 0 : isSkeleton(text),
    };
  });

  const hasReferences = files.some((file) => file.role === "reference");
  const saysDoNotLoad = (block: Block): boolean =>
    block.kind !== "code" && language.says("doNotLoad", normalise(block.text));
  return {
    files,
    missing: missingFiles(skill),
    index: findIndex(
      skill,
      own.map(({ path }) => pointers.get(path) ?? []),
    ),
    loadCondition: files.find((file) => file.role === "reference" && file.hasLoadCondition)?.mention ?? null,
    doNotLoad: (hasReferences && skill.main.blocks.find(saysDoNotLoad)) || null,
  };
}

/** Pasted text or one uploaded file: whatever else the skill has was not handed in. */
export function isLoneFile({ folderName, files, absent }: ParsedSkill): boolean {
  return folderName === null && files.length === 1 && absent.length === 0;
}
