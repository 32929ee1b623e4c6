import { checkSkillCount } from "../skill-limits";
import { commandDiffers, quoted, someOf, type Note, type SourceRequest } from "../source";
import type { FileTree } from "../tree/file-tree";
import { ancestorsOf, baseName, joinPath } from "../tree/paths";
import { candidatesAt, hasName, slugOf, wholeTree, type Candidate, type Search, type Selection } from "./candidates";
import { DISCOVERIES } from "./discoveries";
import { noSkillError, skillNotFoundError } from "./discovery-errors";
import { readInstallerHeader } from "./installer-header";
import { withLookAlikes } from "./look-alikes";

/**
 * `installer`: what the command would offer. `installable`: that, and whatever it might install instead, for a caller
 * that must miss nothing. `all`: every skill under the request's path, or those that it names. `source`: every skill of
 * the source, whatever path or names the request gives.
 */
export type Scope = "installer" | "installable" | "all" | "source";

export const namesIn = ({ source }: SourceRequest): string[] => source.skills?.filter((name) => name !== "*") ?? [];

const listed = (candidates: Candidate[]): { name: string; path: string }[] =>
  candidates.map(({ name, folder }) => ({ name, path: folder }));

/** Only a real command can fail; a link has nothing to warn about. */
async function withFailureNote({ tree, request }: Search, candidate: Candidate, cause: string): Promise<Candidate> {
  if (request.installer === "link" || request.installer === "skills-sh") return candidate;
  const header = request.installer === "skills" ? await readInstallerHeader(tree, candidate.folder) : null;
  const flaw = header?.flaw ?? (header?.isInternal && !request.source.skills ? "it is marked internal" : null);
  const reason = flaw ? `the installer skips this skill because ${flaw}` : cause;
  const note = commandDiffers(`As typed, the command would fail: ${reason}.`);
  return { ...candidate, notes: [...candidate.notes, note] };
}

const NOT_SEARCHED = "the installer does not look where this skill is";

/** When the installer finds nothing by this name: the usual place first, then the whole tree. */
async function guess(search: Search, wanted: string, offered: Candidate[], all: Candidate[]): Promise<Candidate[]> {
  const tests: ((candidate: Candidate) => boolean)[] = [
    ({ folder }) => folder === joinPath(search.base, "skills", wanted),
    (candidate) => hasName(candidate, wanted),
    ({ folder }) => folder === wanted || baseName(folder).toLowerCase() === wanted.toLowerCase(),
    ({ name }) => slugOf(wanted) !== "" && slugOf(name) === slugOf(wanted),
  ];
  const found = tests.map((test) => all.find(test)).find(Boolean);
  if (!found) return [];
  const cause = offered.some(({ folder }) => folder === found.folder)
    ? `the installer does not know this skill as ${quoted(wanted)} (its name is ${quoted(found.name)}, its folder ${quoted(baseName(found.folder))})`
    : NOT_SEARCHED;
  return [await withFailureNote(search, found, cause)];
}

async function selectNamed(search: Search, offered: Selection): Promise<Selection> {
  const { tree, base, request } = search;
  const chosen = new Map<string, Candidate>();
  const notes = [...offered.notes];
  const missing: string[] = [];
  let all: Candidate[] | undefined;
  for (const wanted of namesIn(request)) {
    let matches = offered.candidates.filter((candidate) => DISCOVERIES[request.installer].matches(candidate, wanted));
    if (matches.length > 1 && request.installer === "gh") {
      notes.push(commandDiffers(`As typed, the command would fail: ${quoted(wanted)} is ambiguous.`));
    }
    if (matches.length === 0)
      matches = await guess(search, wanted, offered.candidates, (all ??= await wholeTree(tree, base)));
    if (matches.length === 0) missing.push(wanted);
    for (const match of matches) if (!chosen.has(match.folder)) chosen.set(match.folder, match);
  }
  if (chosen.size === 0) throw skillNotFoundError({ names: missing }, listed(all ?? []));
  if (missing.length > 0)
    notes.push({ code: "skills-missing", message: `The source has no skill named ${someOf(missing)}.` });
  return { ...offered, candidates: [...chosen.values()], notes };
}

/** A link to a file or folder inside a skill means that skill. */
async function enclosingSkill(search: Search, path: string): Promise<Candidate[]> {
  const folder = ancestorsOf(path).find((ancestor) => search.tree.skillFolders.has(ancestor));
  const candidates = await candidatesAt(search.tree, folder === undefined ? [] : [folder]);
  const note: Note = {
    code: "enclosing-skill",
    message: `${quoted(path)} is part of this skill, so the whole skill was checked.`,
  };
  const cause = "its path is not the skill's own folder";
  return Promise.all(candidates.map((candidate) => withFailureNote(search, { ...candidate, notes: [note] }, cause)));
}

function noteOnNested({ tree, base }: Search, { candidates }: Selection): Note[] {
  const isAlone = candidates.length === 1 && candidates[0]?.folder === base;
  const nested = isAlone ? tree.skillFoldersUnder(base).filter((folder) => folder !== base) : [];
  if (nested.length === 0) return [];
  const message = `This skill's folder holds further skills, checked here only as its files: ${someOf(nested)}. Audit it as a collection to grade each.`;
  return [{ code: "nested-skills", message }];
}

async function selectMeant(tree: FileTree, request: SourceRequest, scope: Scope, label: string): Promise<Selection> {
  const { path = "" } = request.source;
  const base = tree.folderAt(path);
  const search = { tree, base: base ?? path, request };
  if (base === null || tree.skillFoldersUnder(base).length === 0) {
    const exists = base !== null || tree.entries.has(path);
    const candidates = exists ? await enclosingSkill(search, search.base) : [];
    if (candidates.length > 0) return { candidates, notes: [] };
    if (tree.skillFolders.size === 0) throw noSkillError(label, [...tree.entries.keys()]);
    throw skillNotFoundError({ path }, listed(await wholeTree(tree, "")));
  }

  checkSkillCount(tree.skillFoldersUnder(base).length);
  const isNamed = namesIn(request).length > 0;
  if (scope !== "all" || isNamed) {
    const offered = await DISCOVERIES[request.installer].discover(search);
    if (isNamed) return selectNamed(search, offered);
    if (offered.candidates.length > 0)
      return { ...offered, notes: [...offered.notes, ...noteOnNested(search, offered)] };
  }
  const all = await wholeTree(tree, base);
  if (all.length === 0) throw noSkillError(label);
  if (scope === "all") return { candidates: all, notes: [] };
  const cause = request.installer === "plugin" ? "the repository has no .claude-plugin/marketplace.json" : NOT_SEARCHED;
  return {
    candidates: await Promise.all(all.map((candidate) => withFailureNote(search, candidate, cause))),
    notes: [],
  };
}

/** The skills that a request means, found as its installer would find them, or failing that anywhere. */
export async function selectSkills(
  tree: FileTree,
  request: SourceRequest,
  scope: Scope,
  label: string,
): Promise<Selection> {
  if (scope === "source") return { candidates: await wholeTree(tree, ""), notes: [] };
  const selection = await selectMeant(tree, request, scope, label);
  return scope === "installable" ? withLookAlikes(tree, request, selection) : selection;
}
