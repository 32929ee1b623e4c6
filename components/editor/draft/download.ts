import type { DraftFile } from "@/lib/model/draft";

/** Zip keeps a Unix mode in the upper half of a file's attributes, where the system is given as 3. */
const UNIX = 3;
const MODES = { plain: 0o100644, executable: 0o100755 };

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function bytesOf({ text, base64 = "" }: DraftFile): Uint8Array<ArrayBuffer> {
  if (text !== undefined) return new TextEncoder().encode(text);
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** The skill in a folder of its own name, as clients want it. A name that is no safe folder name gives way. */
export async function zipOf(
  name: string,
  files: DraftFile[],
): Promise<{ fileName: string; bytes: Uint8Array<ArrayBuffer> }> {
  const { zipSync } = await import("fflate");
  const folder = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$/u.test(name) ? name : "skill";
  const entries = files.map((file) => {
    // Where the source kept no run bits, a script's first line tells that it is meant to run.
    const mode = (file.executable ?? file.text?.startsWith("#!")) ? MODES.executable : MODES.plain;
    return [`${folder}/${file.path}`, [bytesOf(file), { os: UNIX, attrs: mode << 16 }]];
  });
  return { fileName: `${folder}.zip`, bytes: new Uint8Array(zipSync(Object.fromEntries(entries))) };
}
