import { SkillbentoError } from "@/lib/model/errors";
import type { FoundSkill, Origin, SkillListing } from "@/lib/model/package";
import { hasName, slugOf } from "../discovery/candidates";
import { noSkillError, skillNotFoundError } from "../discovery/discovery-errors";
import { namesIn, type Scope } from "../discovery/select-skills";
import { nameIn } from "../discovery/skill-header";
import type { FetchContext } from "../fetch-context";
import { findInSnapshot } from "../find-in-snapshot";
import { skillsAddCommand } from "../install-command";
import { firstOf, orNull } from "../replies";
import { listingOf } from "../snapshot";
import { commandDiffers, someOf, type Note, type SourceRequest } from "../source";
import { download, downloadSnapshot, holdsSkill, notesOnScheme, UNPINNED_COMMAND } from "./download";
import { fetchIndex, WELL_KNOWN_FOLDERS, type SkillIndex } from "./well-known-index";
import { loadIndexedSkill } from "./well-known-skill";

/** Matching a name against frontmatter means downloading the skill, and guessing an address means a request. */
const MAX_OPENED_FOR_NAMES = 20;
const MAX_GUESSED_NAMES = 5;

function siteOrigin(base: string, notes: Note[], name?: string): Origin {
  return {
    kind: "well-known",
    label: base.replace(/^https?:\/\//, ""),
    url: base.startsWith("https:") ? base : undefined,
    installCommand: name && skillsAddCommand(base, name),
    checkAgainInput: name ? `${base}/${WELL_KNOWN_FOLDERS[0]}/${name}/SKILL.md` : base,
    isDefaultHead: false,
    notes: [...notes, ...notesOnScheme(base), ...(name ? [UNPINNED_COMMAND] : [])],
  };
}

export function indexedSkills(base: string, index: SkillIndex, notes: Note[], context: FetchContext): FoundSkill[] {
  return index.entries.map((entry) => ({
    name: entry.name,
    path: entry.name,
    load: () => loadIndexedSkill(entry, index.url, siteOrigin(base, [...notes, ...index.notes], entry.name), context),
  }));
}

/** By the entry's name, or else by the name in its frontmatter. */
async function named(skills: FoundSkill[], wanted: string): Promise<FoundSkill[]> {
  const byEntry = skills.find((skill) => hasName(skill, wanted)) ?? skills.find(({ name }) => name === slugOf(wanted));
  if (byEntry) return [byEntry];
  for (const skill of skills.slice(0, MAX_OPENED_FOR_NAMES)) {
    const loaded = await orNull(skill.load());
    const main = loaded?.files.find(({ path }) => path === loaded.mainFile);
    if (main && hasName({ name: nameIn(main.bytes) }, wanted)) return [skill];
  }
  return [];
}

/** `<name>/SKILL.md` is only a convention, and has no digest, so it is tried after the index. */
async function atDirectPath(base: string, name: string, notes: Note[], context: FetchContext): Promise<FoundSkill[]> {
  if (!/^\w[\w.-]*$/.test(name)) return [];
  const urls = WELL_KNOWN_FOLDERS.map((folder) => `${base}/${folder}/${name}/SKILL.md`);
  const found = await firstOf(
    urls.map((url) => async () => {
      const reply = await download(url, context);
      return reply && holdsSkill(reply, url) ? downloadSnapshot(url, reply, notes) : null;
    }),
  );
  if (!found) return [];
  const note = {
    code: "not-in-index",
    message: "No index of the site lists this skill, so it was read from its usual address, with no digest to check.",
  };
  const origin = { ...found.origin, kind: "well-known" as const, notes: [...found.origin.notes, note] };
  const { skills } = listingOf({ ...found, origin }, { candidates: [{ folder: "", name, notes: [] }], notes: [] });
  return skills.map((skill) => ({ name, path: name, load: async () => ({ ...(await skill.load()), path: name }) }));
}

async function fromSite(
  base: string,
  index: SkillIndex | null,
  request: SourceRequest,
  context: FetchContext,
): Promise<SkillListing | null> {
  const all = index ? indexedSkills(base, index, request.notes, context) : [];
  const origin = siteOrigin(base, [...request.notes, ...(index?.notes ?? [])]);
  const names = namesIn(request);
  if (names.length === 0) {
    if (index && all.length === 0) throw noSkillError(`the index of ${origin.label}`);
    return index && { origin, skills: all };
  }
  const skills = new Set<FoundSkill>();
  const missing: string[] = [];
  for (const name of names) {
    if (index?.invalid.includes(name) && !all.some((skill) => skill.name === name)) {
      const message = `The site's index entry for ${someOf([name])} is invalid (its digest, type or files), so installers skip it. Tell its publisher.`;
      throw new SkillbentoError("invalid-index-entry", 422, message);
    }
    const mayGuess = missing.length < MAX_GUESSED_NAMES;
    const listed = await named(mayGuess ? all : all.filter((skill) => hasName(skill, name)), name);
    const found = listed.length === 0 && mayGuess ? await atDirectPath(base, name, request.notes, context) : listed;
    if (found.length === 0) missing.push(name);
    found.forEach((skill) => skills.add(skill));
  }
  if (skills.size > 0) return { origin, skills: [...skills] };
  if (index) throw skillNotFoundError({ names: missing }, all);
  return null;
}

/** A site's own index; then its usual addresses; then the address as a download; then the index at the host's root. */
export async function findOnSite(request: SourceRequest, scope: Scope, context: FetchContext): Promise<SkillListing> {
  const base = request.source.url ?? "";
  const { origin: root, host } = new URL(base);
  context.control.onProgress?.({ step: "fetch", message: `Looking for skills on ${host}` });
  const asDownload = async (): Promise<SkillListing | null> => {
    const url = request.downloadUrl ?? base;
    const found = await download(url, context);
    return found && holdsSkill(found, url)
      ? findInSnapshot(downloadSnapshot(url, found, request.notes), request, scope, context)
      : null;
  };
  const atRoot = async (): Promise<SkillListing | null> => {
    const index = base === root ? null : await fetchIndex(root, context);
    const note = commandDiffers(
      `The skills are listed at ${root}, not below this address. An installer needs that address instead.`,
    );
    return index && fromSite(root, index, { ...request, notes: [...request.notes, note] }, context);
  };
  const inIndex = async (): Promise<SkillListing | null> => {
    const index = await fetchIndex(base, context);
    return index && fromSite(base, index, request, context);
  };

  const listing = await firstOf([inIndex, () => fromSite(base, null, request, context), asDownload, atRoot]);
  if (listing) return listing;
  const message =
    `${host} publishes no skills at this address: it has no .well-known index and is not a SKILL.md or an archive. ` +
    "If it is a git repository, only GitHub and GitLab can be read: download it and upload the folder or zip.";
  throw new SkillbentoError("source-not-found", 404, message);
}
