import { readFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { isMainThread } from "node:worker_threads";
import { tuneV8 } from "./tune-v8";

/** V8 refuses a cache from another version or other flags by itself, but not one from another kind of machine. */
const cacheFileOf = (file: string): string => `${file}.${process.platform}-${process.arch}.cache`;

function compile(file: string, cachedData?: Buffer): Script {
  const source = `(function (module, require, __filename) {${readFileSync(file, "utf8")}\n})`;
  return new Script(source, { filename: file, cachedData });
}

function readCache(file: string): Buffer | undefined {
  try {
    return readFileSync(cacheFileOf(file));
  } catch {
    return undefined;
  }
}

/** Stores the bytecode of every function in a CommonJS bundle, which spares each thread from compiling it. */
export function writeCodeCache(file: string): void {
  tuneV8();
  setFlagsFromString("--no-lazy");
  const script = compile(file);
  setFlagsFromString("--lazy");
  writeFileSync(cacheFileOf(file), script.createCachedData());
}

/** Runs a CommonJS bundle and gives its exports. Without a cache that fits, it is compiled as usual. */
export function runWithCodeCache(
  file: string,
  require: (id: string) => unknown,
): { exports: unknown; usedCache: boolean } {
  // The cache fits only under the flags that it was made with. A worker has them from its pool.
  if (isMainThread) tuneV8();
  const script = compile(file, readCache(file));
  const loaded = { exports: {} };
  (script.runInThisContext() as (...parameters: unknown[]) => void)(loaded, require, file);
  return { exports: loaded.exports, usedCache: script.cachedDataRejected === false };
}
