import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { runWithCodeCache, writeCodeCache } from "./code-cache";

let folder;
let file;
const load = (id) => `loaded ${id}`;

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), "skillbento-code-cache-"));
  file = path.join(folder, "bundle.cjs");
  writeFileSync(file, 'module.exports = { part: require("part"), file: __filename }; // no line break follows');
});
afterEach(() => rmSync(folder, { recursive: true }));

it("runs a bundle that has no cache", () => {
  expect(runWithCodeCache(file, load)).toEqual({ exports: { part: "loaded part", file }, usedCache: false });
});

it("uses the cache that the build wrote", () => {
  writeCodeCache(file);
  expect(runWithCodeCache(file, load)).toEqual({ exports: { part: "loaded part", file }, usedCache: true });
});

it("compiles as usual where the cache does not fit", () => {
  writeCodeCache(file);
  const cache = readdirSync(folder).find((name) => name.endsWith(".cache"));
  writeFileSync(path.join(folder, cache), "from another version of Node".repeat(10));
  writeFileSync(file, "module.exports = 2;");
  expect(runWithCodeCache(file, load)).toEqual({ exports: 2, usedCache: false });
});
