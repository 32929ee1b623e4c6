import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { PACKAGE_FOLDER, WORKER_FILE } from "./assets";

/**
 * Changes with any check, weight or library. The worker's bundle holds the checks, or names them by a hash of their
 * content, and package.json pins the parsers that are not compiled in. Tests may run with no bundle.
 */
export function codeHashOf(files = [WORKER_FILE, path.join(PACKAGE_FOLDER, "package.json")]): string {
  return hash("sha256", Buffer.concat(files.filter((file) => existsSync(file)).map((file) => readFileSync(file))));
}
