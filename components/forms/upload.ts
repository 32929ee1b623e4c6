import { LIMITS } from "@/lib/model/limits";
import { describeSize } from "@/lib/model/sizes";
import { ApiError } from "./submit";

export interface PickedFile {
  path: string;
  file: File;
}

export interface UploadedFile {
  path: string;
  base64: string;
}

/** What the API takes: an archive as the body itself, or `files` in JSON. */
export type Upload = { label: string; archive: File } | { label: string; files: UploadedFile[] };

const ARCHIVE = /\.(?:zip|skill|tar|tgz|gz)$/i;
/** No installer copies these, and they can dwarf the skill. */
const SKIPPED_FOLDERS = new Set([".git", "node_modules"]);

async function filesUnder(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.replace(/^\//, ""), file }];
  }
  if (SKIPPED_FOLDERS.has(entry.name)) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[][] = [];
  // A folder is listed a batch at a time, and an empty batch ends it.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(filesUnder))));
  }
}

export function pickedFrom(files: FileList | null): PickedFile[] {
  return Array.from(files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file })).filter(
    ({ path }) => !path.split("/").some((part) => SKIPPED_FOLDERS.has(part)),
  );
}

/** Call this within the drop event: the browser empties the transfer once it returns. */
export async function droppedFrom(transfer: DataTransfer): Promise<PickedFile[]> {
  const entries = Array.from(transfer.items, (item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  if (entries.length === 0) return pickedFrom(transfer.files);
  return (await Promise.all(entries.map(filesUnder))).flat();
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(file.size === 0 ? "" : String(reader.result).replace(/^[^,]*,/, ""));
    reader.onerror = () => reject(new ApiError("unreadable", `${file.name} could not be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

export async function uploadOf(picked: PickedFile[]): Promise<Upload> {
  const [first] = picked;
  if (!first)
    throw new ApiError("empty-upload", "That holds no files. Drop a SKILL.md, a skill's folder or an archive.");
  if (picked.length === 1 && first.file.size === 0) {
    throw new ApiError("empty-upload", `${first.path} is empty (0 bytes). Save or download it again.`);
  }
  if (picked.length === 1 && ARCHIVE.test(first.path)) return { label: first.path, archive: first.file };

  if (picked.reduce((sum, { file }) => sum + file.size, 0) > LIMITS.skillBytes) {
    throw new ApiError(
      "too-large",
      `These files are over ${describeSize(LIMITS.skillBytes)}. Drop the skill's own folder, or an archive of them.`,
    );
  }
  const files = await Promise.all(picked.map(async ({ path, file }) => ({ path, base64: await base64Of(file) })));
  return { label: picked.length === 1 ? first.path : `${picked.length} files`, files };
}
