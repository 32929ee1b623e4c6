import type { Block, ParsedSkill } from "@/lib/skill/parsed-skill";
import { normalise } from "@/lib/text/words";
import type { CompanionFile, Companions } from "./companions";
import { namesAnotherSubject, namingStemsOf } from "./empty-wording";
import type { Language } from "./language";
import { isSpecific, subjectStemsOf } from "./specifics";
import type { Statement } from "./statements";

// The rubrics reward a Scope Boundary and a File Index. Their form is easy to paste in, so only what they say counts.

const PATH = /(?<!\S)\S{0,200}\.[a-z]\S{0,80}/gi;
const LONGEST_JUDGED = 400;
const JUDGED_ENTRIES = 6;
const SEARCHED_BLOCKS = 2_000;

interface Parts {
  statements: Statement[];
  companions: Companions;
}

/** A table row or list item that introduces a file. */
interface Entry {
  file: CompanionFile;
  block: Block;
  /** Its cell under "Load when", or else all of it, without paths. */
  condition: string;
}

const baseNameOf = ({ path }: CompanionFile): string => path.slice(path.lastIndexOf("/") + 1);
const isListed = ({ kind, ordered }: Block): boolean => kind === "table-row" || (kind === "list-item" && !ordered);
const withoutPaths = (text: string): string => text.slice(0, LONGEST_JUDGED).replace(PATH, " ").trim();

/** Each table row's header. */
function headersOf({ main }: ParsedSkill): Map<Block, Block> {
  const headers = new Map<Block, Block>();
  let header: Block | undefined;
  for (const block of main.blocks) {
    if (block.kind === "table-header") header = block;
    else if (block.kind === "table-row" && header) headers.set(block, header);
  }
  return headers;
}

/** The entries that claim to say when a file is loaded, by section. */
function indexesOf(
  skill: ParsedSkill,
  files: CompanionFile[],
  headers: Map<Block, Block>,
  language: Language,
): Entry[][] {
  const byName = new Map(files.filter(({ named }) => named).map((file) => [baseNameOf(file), file]));
  const saysWhen = (text: string): boolean => language.says("loadWhen", normalise(text));
  const entryOf = (block: Block): Entry[] => {
    const names = `${block.text.slice(0, LONGEST_JUDGED)} ${block.links.join(" ")}`.split(/[\s/`#|:,()]/);
    const file = names.map((name) => byName.get(name)).find(Boolean);
    if (!file) return [];
    const cell = block.cells?.[headers.get(block)?.cells?.findIndex(saysWhen) ?? -1];
    return cell !== undefined || saysWhen(block.text)
      ? [{ file, block, condition: withoutPaths(cell ?? block.text) }]
      : [];
  };
  const sections = byName.size > 0 ? skill.main.sections : [];
  return sections.map(({ blocks }) => blocks.filter(isListed).flatMap(entryOf)).filter(({ length }) => length > 0);
}

function isAboutFile(wording: string, file: CompanionFile, skill: ParsedSkill): boolean {
  const text = skill.files.find(({ path }) => path === file.path)?.text ?? "";
  let subject: Set<string> | undefined;
  const titles = (): string => `${baseNameOf(file)} ${skill.description} ${text.match(/^#.*/gm)?.join(" ") ?? ""}`;
  return isSpecific(
    wording,
    () => (subject ??= subjectStemsOf(titles(), `${text.slice(0, 10_000)} ${skill.mainFile.text}`)),
  );
}

/** Conditions tell files apart when they differ, and a third of the first few are about their own file. */
function tellsFilesApart(index: Entry[], skill: ParsedSkill): boolean {
  if (index.length > 1 && new Set(index.map(({ condition }) => condition)).size === 1) return false;
  const sample = index.slice(0, JUDGED_ENTRIES);
  return sample.filter(({ condition, file }) => isAboutFile(condition, file, skill)).length * 3 >= sample.length;
}

/** Beside its conditions, an index may say what each file holds. */
function describesFiles(index: Entry[], skill: ParsedSkill): boolean {
  return tellsFilesApart(
    index.map((entry) => ({ ...entry, condition: withoutPaths(entry.block.text) })),
    skill,
  );
}

function otherMentionOf(file: CompanionFile, { main }: ParsedSkill): Block | null {
  const name = baseNameOf(file);
  const namesIt = ({ text, links }: Block): boolean => text.includes(name) || links.some((link) => link.includes(name));
  return main.blocks.slice(0, SEARCHED_BLOCKS).find((block) => block !== file.mention && namesIt(block)) ?? null;
}

/** Whether the advice to leave a file unread names an occasion: in its own words, or in the column that it heads. */
function saysWhenNot(block: Block, headers: Map<Block, Block>, language: Language): boolean {
  if (block.kind !== "table-header") return namingStemsOf(withoutPaths(block.text)).length > 0;
  const column = block.cells?.findIndex((cell) => language.says("doNotLoad", normalise(cell))) ?? -1;
  const cells = [...headers].flatMap(([row, header]) => (header === block ? (row.cells?.[column] ?? "") : []));
  const isShared = cells.length > 1 && new Set(cells).size === 1;
  return !isShared && cells.some((cell) => namingStemsOf(cell).length > 0);
}

/** The statements and companions as they would be without scope and index entries that say nothing. */
export function withoutEmptyScaffolding(
  skill: ParsedSkill,
  language: Language,
  { statements, companions }: Parts,
): Parts {
  const headers = headersOf(skill);
  const vague = indexesOf(skill, companions.files, headers, language).filter((index) => !tellsFilesApart(index, skill));
  const blocksOf = (indexes: Entry[][]): Set<Block> => new Set(indexes.flat().map(({ block }) => block));
  const [vagueEntries, emptyEntries] = [
    blocksOf(vague),
    blocksOf(vague.filter((index) => !describesFiles(index, skill))),
  ];
  const files = companions.files.map((file) => {
    if (!file.mention || !vagueEntries.has(file.mention)) return file;
    const mention = emptyEntries.has(file.mention) ? otherMentionOf(file, skill) : file.mention;
    return { ...file, mention, hasLoadCondition: false };
  });
  const isEmpty = ({ block, topics, text }: Statement): boolean =>
    emptyEntries.has(block) || (topics.has("scope") && !namesAnotherSubject(text, skill.name));
  const { index, doNotLoad } = companions;
  const headsVagueEntries = [...vagueEntries].some((block) => headers.get(block) === doNotLoad);
  const saysNotToLoad = doNotLoad && !headsVagueEntries && saysWhenNot(doNotLoad, headers, language);
  return {
    statements: statements.filter((statement) => !isEmpty(statement)),
    companions: {
      ...companions,
      files,
      index: index && !emptyEntries.has(index) ? index : null,
      loadCondition:
        files.find(({ role, hasLoadCondition }) => role === "reference" && hasLoadCondition)?.mention ?? null,
      doNotLoad: saysNotToLoad ? doNotLoad : null,
    },
  };
}

/** Which of the skill's limits name something near its subject, and so could turn a request away. */
export function specificLimitsOf(
  skill: ParsedSkill,
  statements: Statement[],
  description: { offer: string; exclusions: string[] },
): { exclusions: boolean; scopeBoundary: boolean } {
  let stems: Set<string> | undefined;
  const subject = (): Set<string> => {
    const others = statements.filter(({ topics }) => !topics.has("scope"));
    return (stems ??= subjectStemsOf(`${skill.name} ${description.offer}`, others.map(({ text }) => text).join(" ")));
  };
  const isSpecificLimit = (text: string): boolean => isSpecific(text.slice(0, LONGEST_JUDGED), subject);
  return {
    exclusions: description.exclusions.some(isSpecificLimit),
    scopeBoundary: statements.some(({ topics, block }) => topics.has("scope") && isSpecificLimit(block.text)),
  };
}
