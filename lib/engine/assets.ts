import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";

const thisFile = fileURLToPath(import.meta.url);
/** The build puts every bundle in one folder, with the worker and the grammars. Tests and benchmarks run the source. */
const isBundled = /\.[cm]js$/.test(thisFile);
export const BUILD_FOLDER = isBundled ? path.dirname(thisFile) : path.resolve(thisFile, "../../../dist");

export const WORKER_FILE = path.join(BUILD_FOLDER, "worker.mjs");
export const ANALYSIS_FILE = path.join(BUILD_FOLDER, "analysis.cjs");

export function readGrammar(fileName: string): Promise<Uint8Array> {
  if (isBundled) return readFile(path.join(BUILD_FOLDER, "grammars", fileName));
  return readFile(createRequire(thisFile).resolve(`@vscode/tree-sitter-wasm/wasm/${fileName}`));
}
