// Stands in for the analysis worker. The skill's folder name says how to behave.
import { pbkdf2Sync } from "node:crypto";

export function analyse({ content }) {
  if (content.folderName === "pid") return process.pid;
  if (content.folderName === "native") pbkdf2Sync("", "", 2 ** 28, 64, "sha512");
  if (content.folderName === "die") process.exit(1);
  if (content.folderName === "refuse") {
    throw Object.assign(new Error("No."), { name: "SkillbentoError", code: "too-complex", status: 422 });
  }
  while (content.folderName === "stall") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return content.files.map(({ bytes }) => Buffer.from(bytes).toString("utf8", 0, 20));
}
