import { SkillbentoError } from "@/lib/model/errors";
import { quoted } from "../source";

const MAX_PATH_CHARACTERS = 1_024;
const MAX_PATH_DEPTH = 64;

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const parentOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0));

export const joinPath = (...parts: string[]): string => parts.filter(Boolean).join("/");

export const isWithin = (folder: string, path: string): boolean =>
  folder === "" || path === folder || path.startsWith(`${folder}/`);

/** `path` must lie within `folder`. */
export const relativeTo = (folder: string, path: string): string => (folder ? path.slice(folder.length + 1) : path);

/** From the nearest to the root, which is the empty path. */
export function ancestorsOf(path: string): string[] {
  const ancestors: string[] = [];
  for (let folder = path; folder !== "";) {
    folder = parentOf(folder);
    ancestors.push(folder);
  }
  return ancestors;
}

export const isMainFile = (path: string): boolean => /^\/?skill\.md$/i.test(path.slice(-"/skill.md".length));

/** A stranger's file name as a plain relative path; empty for the root itself. */
export function safePath(written: string): string {
  const segments = written.split("/").filter((segment) => segment !== "" && segment !== ".");
  if (written.length > MAX_PATH_CHARACTERS || segments.length - 1 > MAX_PATH_DEPTH) {
    const limits = `${MAX_PATH_CHARACTERS.toLocaleString("en")} characters or ${MAX_PATH_DEPTH} folders deep`;
    throw new SkillbentoError(
      "path-too-long",
      422,
      `The path ${quoted(written)} is over the limit of ${limits}. Shorten it.`,
    );
  }
  if (written.includes("\0")) {
    throw new SkillbentoError(
      "unsafe-path",
      422,
      `The path ${quoted(written)} holds a NUL character. Rename the file.`,
    );
  }
  if (/^[/\\]|^[a-z]:[/\\]|(?:^|[/\\])\.\.(?:[/\\]|$)/i.test(written)) {
    const message = `The path ${quoted(written)} points outside its folder. Pack the skill again with relative paths.`;
    throw new SkillbentoError("unsafe-path", 422, message);
  }
  return segments.join("/");
}

/** Goes by content and use as well, or naming a script `._setup.sh` would hide it from the scan. */
export function isFileManagerMetadata(
  path: string,
  bytes: Uint8Array,
  isMentioned: (name: string) => boolean,
): boolean {
  const name = baseName(path);
  const isBinary = bytes.length === 0 || bytes[0] === 0;
  if (name === ".DS_Store") return isBinary;
  if (name === "Thumbs.db") return bytes[0] === 0xd0 && bytes[1] === 0xcf && !isMentioned(name);
  return name.startsWith("._") && (isBinary || path.startsWith("__MACOSX/")) && !isMentioned(name);
}
