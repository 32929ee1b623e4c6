import { posix } from "node:path";
import { isMarkdownPath, isTextFile, type ParsedSkill, type TextFile } from "@/lib/skill/parsed-skill";
import { languageOf } from "@/lib/skill/scripts/languages";
import { topicOf } from "./claims";
import { isOutput } from "./excuses";
import { indexFiles, type FileIndex } from "./file-index";
import { importReferences } from "./import-references";
import { frontmatterMentions, markdownMentions } from "./markdown-mentions";
import { namedInWords } from "./named-in-words";
import { pathsOf, type Mention, type Reference } from "./reference";
import { resolveMention } from "./resolve";
import { scriptMentions } from "./script-mentions";

/** What a skill's files point to. It holds only the files that SKILL.md leads to, as an agent meets no others. */
export interface ReferenceGraph {
  index: FileIndex;
  references: Reference[];
  /** Every file that SKILL.md leads to by any means: its path, its folder, an import, or its name without the extension. */
  reached: Set<string>;
  /** Those that SKILL.md leads to by a chain of exact paths and imports. */
  followed: Set<string>;
  /** False where the skill names so many paths that some were left unread. */
  isComplete: boolean;
}

/** Larger files are data or generated code. */
const MAX_READ_CHARACTERS = 500_000;
/** Many times what the largest real skills name. */
const MAX_MENTIONS = 50_000;
const MAY_NAME_FILES = /\.(?:json|ya?ml|toml|html?|css|txt|tex)$|(?:^|\/)(?:Makefile|Dockerfile)$/;

const graphs = new WeakMap<ParsedSkill, ReferenceGraph>();

function mentionsIn(skill: ParsedSkill, file: TextFile): Mention[] {
  if (file === skill.mainFile) return [...frontmatterMentions(skill.main), ...markdownMentions(skill.main)];
  if (file.text.length > MAX_READ_CHARACTERS) return [];
  if (isMarkdownPath(file.path)) return markdownMentions(skill.markdown(file));
  return languageOf(file.path, file.text) || MAY_NAME_FILES.test(file.path) ? scriptMentions(file) : [];
}

function followExactly(start: string, references: Reference[]): Set<string> {
  const onward = new Map<string, string[]>();
  for (const reference of references) {
    if (reference.target.kind === "bundled" && !reference.target.isExact) continue;
    if (!onward.has(reference.file)) onward.set(reference.file, []);
    onward.get(reference.file)?.push(...pathsOf(reference));
  }
  const followed = new Set([start]);
  for (const path of followed) for (const next of onward.get(path) ?? []) followed.add(next);
  return followed;
}

function buildGraph(skill: ParsedSkill): ReferenceGraph {
  const index = indexFiles(skill);
  const texts = new Map(skill.files.filter(isTextFile).map((file) => [file.path, file]));
  const surroundings = {
    index,
    topic: topicOf(skill),
    mainFile: skill.mainFile.path,
    names: [skill.name, skill.folderName ?? skill.name],
    outputs: new Set<string>(),
  };
  const references: Reference[] = [];
  const reached = new Set([skill.mainFile.path]);
  let room = MAX_MENTIONS;
  // A set visits what is added to it on the way.
  for (const path of reached) {
    const file = texts.get(path);
    if (!file) continue;
    // Code and samples are full of dotted names that are no paths.
    const named = mentionsIn(skill, file).filter(
      ({ form, path }) => form !== "sample" || path.includes("/") || index.named(path).length > 0,
    );
    const mentions = named.slice(0, Math.max(0, room));
    room -= named.length;
    for (const mention of mentions.filter(isOutput)) surroundings.outputs.add(posix.normalize(mention.path));
    const resolved = mentions.map((mention) => resolveMention(mention, surroundings));
    for (const reference of [...resolved, ...importReferences(file, index)]) {
      if (reference.form === "sample" && reference.target.kind !== "bundled" && reference.anchor !== "home") continue;
      references.push(reference);
      for (const next of pathsOf(reference)) reached.add(next);
    }
    const unreached = index.paths.filter((each) => !reached.has(each));
    if (file.text.length <= MAX_READ_CHARACTERS) for (const next of namedInWords(file, unreached)) reached.add(next);
  }
  return {
    index,
    references,
    reached,
    isComplete: room >= 0,
    followed: followExactly(skill.mainFile.path, references),
  };
}

/** Built once for each parsed skill. */
export function referenceGraph(skill: ParsedSkill): ReferenceGraph {
  const graph = graphs.get(skill) ?? buildGraph(skill);
  graphs.set(skill, graph);
  return graph;
}
