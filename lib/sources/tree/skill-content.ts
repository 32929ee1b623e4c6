import type { AbsentFile, PackageFile, SkillContent } from "@/lib/model/package";
import { isFileManagerMetadata } from "./paths";

const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:\w{64}\r?\nsize (\d+)\s*$/;
const LONGEST_LFS_POINTER = 200;

function lfsSizeOf({ bytes }: PackageFile): number | null {
  const [, size] = bytes.length > LONGEST_LFS_POINTER ? [] : (LFS_POINTER.exec(Buffer.from(bytes).toString()) ?? []);
  return size ? Number(size) : null;
}

/** The last step for a skill from anywhere: sets aside what is not its content, and puts the rest in order. */
export function finishContent(content: SkillContent): SkillContent {
  const files: PackageFile[] = [];
  const absent: AbsentFile[] = [...content.absent];
  const main = content.files.find(({ path }) => path === content.mainFile)?.bytes ?? new Uint8Array();
  const isMentioned = (name: string): boolean => Buffer.from(main.buffer, main.byteOffset, main.length).includes(name);
  for (const file of content.files) {
    const size = file.path === content.mainFile ? null : lfsSizeOf(file);
    if (size !== null) absent.push({ path: file.path, reason: "lfs-pointer", size });
    else if (!isFileManagerMetadata(file.path, file.bytes, isMentioned)) files.push(file);
  }

  // A linked SKILL.md whose target we lack reads as git checks it out without link support. The gate explains that.
  const brokenMain = absent.find(({ path }) => path === content.mainFile);
  if (brokenMain?.target !== undefined) files.push({ path: brokenMain.path, bytes: Buffer.from(brokenMain.target) });

  const byPath = (left: { path: string }, right: { path: string }): number => (left.path < right.path ? -1 : 1);
  return { ...content, files: files.sort(byPath), absent: absent.filter((file) => file !== brokenMain).sort(byPath) };
}
