import { isMarkdownPath, type Block, type ParsedSkill } from "@/lib/skill/parsed-skill";
import type { Language } from "./language";
import { normalise } from "./words";

export interface CompanionFile {
  path: string;
  role: "reference" | "script" | "asset";
  /** The length of its text, or its size in bytes where the text is not read. */
  characters: number;
  /** The block of SKILL.md that best introduces it. */
  mention: Block | null;
  /** SKILL.md names the file itself, not just its folder. */
  named: boolean;
  /** Named by a companion that SKILL.md leads to, or used by a script that it runs. */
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
const MAY_HOLD_PATH = /\.[a-z]|\//i;
const PATH_CHARACTER = String.raw`[\w\u00c0-\u024f\u0400-\u04ff\u3040-\u30ff\u3400-\ud7af.{}$@~*/-]`;
const PATH_LIKE = new RegExp(
  String.raw`(?<!${PATH_CHARACTER})${PATH_CHARACTER}*?(?:\.[a-zA-Z]|/)${PATH_CHARACTER}*`,
  "g",
);
/** Starts at the dot, which is far rarer than a letter. */
const FILE_NAME = /\.\w{1,5}(?![.-]?\w)(?<=(?<![\w.-])([\w.-]{1,106}))/g;
const SKILL_ROOT = /^(?:\.\/|\$?\{\w+\}\/|\$\w+\/)/;
const OWN_FOLDER_FILE = /^(?:references?|scripts|assets|resources)\/[^*{}$]+\.\w{1,5}$/;
const PLACEHOLDER_LINE =
  /^\W*(?:todo|tbd|coming soon|placeholder|to be (?:written|added|done)|lorem ipsum|待补充|待完善)/i;
const SKELETON_CHARACTERS = 100;

/** The last part of a path, without the slash that may end a folder's. */
function baseName(path: string): string {
  const end = path.length - Number(path.endsWith("/"));
  return path.slice(path.lastIndexOf("/", end - 1) + 1, end);
}

function pathsIn({ text, links }: Block): string[] {
  const whole = links.length > 0 ? `${text} ${links.join(" ")}` : text;
  if (!MAY_HOLD_PATH.test(whole)) return [];
  return (whole.replace(/\bhttps?:\/\/\S+/g, " ").match(PATH_LIKE) ?? [])
    .filter((token) => token.length < 300)
    .map((token) => token.replace(SKILL_ROOT, "").replace(/\.{1,3}$/, ""));
}

function fileNamesIn(text: string): string[] {
  return Array.from(text.matchAll(FILE_NAME), ([, name = ""]) => name);
}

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

interface Mention {
  block: Block;
  hasLoadCondition: boolean;
  isInFlow: boolean;
}

/** Every path-like token of SKILL.md, also under its file name alone, with the mention that says most. */
function readMentions(
  skill: ParsedSkill,
  language: Language,
): { written: Map<string, Block>; byKey: Map<string, Mention>; entries: Map<Block, string[]> } {
  const entries = new Map<Block, string[]>();
  const hasFiles = skill.files.length + skill.absent.length > 1;
  const written = new Map<string, Block>();
  const byKey = new Map<string, Mention>();
  let introduction = "";
  for (const block of skill.main.blocks) {
    // Code matters only where it names a file of the skill.
    const tokens = hasFiles || block.kind !== "code" ? pathsIn(block) : [];
    const isEntry = block.kind === "table-row" || block.kind === "list-item";
    if (tokens.length > 0) {
      const context = `${isEntry ? introduction : ""} ${block.text}`;
      const hasLoadCondition = hasFiles && block.kind !== "code" && language.says("loadWhen", normalise(context));
      const isInFlow = block.kind === "paragraph" || block.ordered === true;
      if (isEntry && !block.ordered) entries.set(block, tokens);
      for (const token of tokens) {
        if (!written.has(token)) written.set(token, block);
        if (!hasFiles) continue;
        const lower = token.toLowerCase();
        for (const key of [lower, baseName(lower)]) {
          const known = byKey.get(key);
          const best = !known || (hasLoadCondition && !known.hasLoadCondition) ? block : known.block;
          byKey.set(key, {
            block: best,
            hasLoadCondition: hasLoadCondition || (known?.hasLoadCondition ?? false),
            isInFlow: isInFlow || (known?.isInFlow ?? false),
          });
        }
      }
    }
    if (!isEntry) introduction = block.kind === "code" ? "" : block.text.slice(-300);
  }
  return { written, byKey, entries };
}

function findIndex(skill: ParsedSkill, files: CompanionFile[], entries: Map<Block, string[]>): Block | null {
  const names = new Set(files.filter((file) => file.named).map((file) => baseName(file.path)));
  const needed = Math.min(2, names.size);
  for (const { blocks } of names.size > 0 ? skill.main.sections : []) {
    const listed = blocks.filter((block) => entries.get(block)?.some((token) => names.has(baseName(token))));
    if (listed.length >= needed) return listed[0] ?? null;
  }
  return null;
}

/** Only Markdown is opened, so that a file whose content we lack counts the same as one that we have. */
export function readCompanions(skill: ParsedSkill, language: Language): Companions {
  const everything = [
    ...skill.files.map(({ path, bytes, text }) => ({
      path,
      size: bytes.length,
      text: isMarkdownPath(path) ? text : null,
    })),
    ...skill.absent.map(({ path, size }) => ({ path, size: size ?? null, text: null })),
  ].sort((left, right) => (left.path < right.path ? -1 : 1));
  const { written, byKey, entries } = readMentions(skill, language);
  const mentionOf = (file: string): Mention | undefined =>
    byKey.get(file.toLowerCase()) ?? byKey.get(baseName(file).toLowerCase());

  const own = everything.filter(
    (file) =>
      file.path !== skill.mainFile.path && (!HOUSEKEEPING.test(file.path) || byKey.has(file.path.toLowerCase())),
  );
  const named = own.filter((file) => mentionOf(file.path));
  const runsScript = named.some((file) => roleOf(file.path) === "script");
  const hasStrays = own.some((file) => !mentionOf(file.path) && (roleOf(file.path) === "reference" || !runsScript));
  const namedOnward = new Set(hasStrays ? named.flatMap(({ text }) => fileNamesIn(text ?? "")) : []);

  const files = own.map(({ path: file, size, text }): CompanionFile => {
    const role = roleOf(file);
    const direct = mentionOf(file);
    const mention = direct ?? byKey.get(file.slice(0, file.lastIndexOf("/") + 1).toLowerCase() || "./");
    return {
      path: file,
      role,
      characters: text?.length ?? size ?? 0,
      mention: mention?.block ?? null,
      named: direct !== undefined,
      reachable: !!mention || namedOnward.has(baseName(file)) || (role !== "reference" && runsScript),
      hasLoadCondition: mention?.hasLoadCondition ?? false,
      isInFlow: direct?.isInFlow ?? false,
      isSkeleton: text === null ? size === 0 : isSkeleton(text),
    };
  });

  const present = new Set(everything.map((file) => baseName(file.path).toLowerCase()));
  const linked = new Set(
    skill.main.blocks.flatMap(({ links }) => links).map((link) => link.replace(SKILL_ROOT, "").replace(/#.*/s, "")),
  );
  const folders = new Set(everything.map((file) => file.path.split("/", 1)[0]));
  const missing = [...written]
    .filter(([token, block]) => {
      if (present.has(baseName(token).toLowerCase())) return false;
      if (linked.has(token)) return /^\w[^*{}$]*\.\w{1,5}$/.test(token) && !/^(?:www\.|path\/)/.test(token);
      // A project has a scripts folder too, so that name alone does not show that the skill's own is meant.
      const [folder = ""] = token.split("/", 1);
      const isOurs =
        folder.startsWith("reference") ||
        folders.has(folder) ||
        /\{(?:baseDir|\w*SKILL_DIR)\}/.test(block.text.slice(0, 1_000));
      return OWN_FOLDER_FILE.test(token) && block.kind !== "code" && isOurs;
    })
    .map(([token, mention]) => ({ path: token, mention }));

  const hasReferences = files.some((file) => file.role === "reference");
  const saysDoNotLoad = (block: Block): boolean =>
    block.kind !== "code" && language.says("doNotLoad", normalise(block.text));
  return {
    files,
    missing,
    index: findIndex(skill, files, entries),
    loadCondition: files.find((file) => file.role === "reference" && file.hasLoadCondition)?.mention ?? null,
    doNotLoad: (hasReferences && skill.main.blocks.find(saysDoNotLoad)) || null,
  };
}

/** Pasted text or one uploaded file: whatever else the skill has was not handed in. */
export function isLoneFile({ folderName, files, absent }: ParsedSkill): boolean {
  return folderName === null && files.length === 1 && absent.length === 0;
}
