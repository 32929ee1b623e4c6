import { build } from "esbuild";
import { expect, it } from "vitest";
import { BUNDLE_OPTIONS } from "@/scripts/bundle.mjs";
import { notices, shippedPackages } from "@/scripts/notices.mjs";

it("lists every package that is compiled in, so none of them is only a development one", async () => {
  const { metafile } = await build({ ...BUNDLE_OPTIONS, outdir: "dist", write: false, metafile: true });
  const folders = Object.keys(metafile.inputs).flatMap(
    (file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
  );
  expect(folders).toContain("node_modules/zod");
  const listed = shippedPackages();
  expect([...new Set(folders)].filter((folder) => !listed.includes(folder))).toEqual([]);
});

it("gives each package's licence with its text", () => {
  expect(notices()).toMatch(/^yaml [\d.]+ \(ISC\)\n\nCopyright/m);
});
