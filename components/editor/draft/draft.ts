import type { DraftFile, SkillDraft } from "@/lib/model/draft";
import type { RepairedFile } from "@/lib/model/repairs";
import { isStarter, STARTER } from "./starter";

/** A skill that is being written in this browser. */
export interface Draft extends SkillDraft {
  id: string;
  /** The skill's name when it was last checked. */
  name: string;
  /** The grade from which "so far" is measured. */
  first?: { grade: number; isOfStarter: boolean };
}

export function newDraft(
  skill: SkillDraft = { folderName: null, files: [{ path: "SKILL.md", text: STARTER }] },
): Draft {
  // `randomUUID` exists on https and localhost only, and a team's server may be neither.
  const id = crypto.getRandomValues(new Uint32Array(2)).join("");
  return { ...skill, id, name: skill.folderName ?? "Untitled" };
}

/** The sample's grade stands only until the author's own text takes its place. */
export function firstAfter({ first, files }: Pick<Draft, "first" | "files">, grade: number): Draft["first"] {
  const text = files[0]?.text ?? "";
  const isOfStarter = isStarter(text);
  if (first && (isOfStarter || !first.isOfStarter)) return first;
  return text.trim() === "" ? undefined : { grade, isOfStarter };
}

/** Replaces the text of a file, or adds the file. */
export function withText(files: DraftFile[], path: string, text: string): DraftFile[] {
  return withChanges(files.some((file) => file.path === path) ? files : [...files, { path }], [{ path, text }]);
}

export function withChanges(files: DraftFile[], changes: RepairedFile[]): DraftFile[] {
  return files.map((file) => {
    const change = changes.find(({ path, renamedFrom = path }) => renamedFrom === file.path);
    if (!change) return file;
    const { path, text, executable = file.executable } = change;
    return text === undefined ? { ...file, path, executable } : { path, text, executable };
  });
}

export function tidyPath(typed: string): string {
  const parts = typed.trim().normalize("NFC").split(/[/\\]/);
  return parts.filter((part) => part !== "" && part !== ".").join("/");
}

/** Why a file cannot have this path. Case is ignored, as it is on the disks of most who will unpack the skill. */
export function problemWithPath(path: string, others: DraftFile[]): string | null {
  if (path === "") return "Give the file a name, such as references/notes.md.";
  if (path.split("/").includes("..") || /^[a-z]:/i.test(path)) return "The file must lie inside the skill's folder.";
  const wanted = `${path.toLowerCase()}/`;
  const clash = others.find((file) => {
    const taken = `${file.path.toLowerCase()}/`;
    return taken.startsWith(wanted) || wanted.startsWith(taken);
  });
  return clash ? `That clashes with ${clash.path}.` : null;
}

/** SKILL.md files below the first. Installers and agents may take each for a skill of its own. */
export function otherMainFiles(files: DraftFile[]): string[] {
  return files.map(({ path }) => path).filter((path) => /\/skill\.md$/i.test(path));
}

/** As `skill` in a request, this chooses the draft's own SKILL.md over any other. */
export const ROOT_SKILL = ".";
