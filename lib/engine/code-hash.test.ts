import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, it, onTestFinished } from "vitest";
import { BUNDLE_OPTIONS } from "@/scripts/bundle.mjs";
import { codeHashOf } from "./code-hash";

/** Of the real bundle, with a statement added to the files that match. */
async function hashAfterEditing(filter: RegExp) {
  const outdir = mkdtempSync(join(tmpdir(), "skillbento-bundle-"));
  onTestFinished(() => rmSync(outdir, { recursive: true }));
  const onLoad = async ({ path }) => ({
    contents: `${readFileSync(path, "utf8")};globalThis.edited = 1;`,
    loader: "ts",
  });
  const plugins = [{ name: "edit", setup: (bundler) => bundler.onLoad({ filter }, onLoad) }];
  await build({ ...BUNDLE_OPTIONS, entryPoints: ["lib/engine/worker.ts"], outdir, plugins });
  return codeHashOf([join(outdir, "worker.mjs")]);
}

it("changes with any check, even one that is loaded on demand, and not otherwise", async () => {
  const edits = [/no-such-file/, /no-such-file/, /check-gates\.ts$/, /test-triggers\.ts$/];
  const [first, second, ...edited] = await Promise.all(edits.map(hashAfterEditing));
  expect(second).toBe(first);
  expect(new Set([first, ...edited]).size).toBe(3);
});
