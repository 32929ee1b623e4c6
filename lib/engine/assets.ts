import { readFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";

const thisFile = fileURLToPath(import.meta.url);
/** True in the bundles in dist/, which run from any folder. Next, tests and benchmarks run from the project's own. */
const isInDist = thisFile.endsWith(".mjs");

export const PACKAGE_FOLDER = isInDist ? path.resolve(thisFile, "../..") : process.cwd();
export const PUBLIC_FOLDER = path.join(PACKAGE_FOLDER, "public");
export const WORKER_FILE = path.join(PACKAGE_FOLDER, "dist", "worker.mjs");
export const VIEW_WORKER_FILE = path.join(PACKAGE_FOLDER, "dist", "view-worker.mjs");

export function readGrammar(fileName: string): Promise<Uint8Array> {
  return readFile(
    path.join(PACKAGE_FOLDER, isInDist ? "dist/grammars" : "node_modules/@vscode/tree-sitter-wasm/wasm", fileName),
  );
}
