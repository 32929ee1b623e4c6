// Bundles everything that runs outside Next's pages: the command line, the library and the workers.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { INSTALLED_PACKAGES } from "../next.config.mjs";
import { notices } from "./notices.mjs";
import { fromRoot, ROOT } from "./setup.mjs";

const GRAMMARS = ["bash", "javascript", "python", "tsx", "typescript"];

/** zod lists its messages in some sixty languages, which is half of its size and is loaded by every command. */
const englishZodOnly = {
  name: "english-zod-only",
  setup(build) {
    build.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
  },
};

export const BUNDLE_OPTIONS = {
  absWorkingDir: ROOT,
  entryPoints: {
    cli: "lib/cli/main.ts",
    index: "lib/index.ts",
    worker: "lib/engine/worker.ts",
    "view-worker": "app/_views/worker.tsx",
  },
  outExtension: { ".js": ".mjs" },
  bundle: true,
  // Each command loads only its own code, which is what keeps the install guard quick.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: ["next", ...INSTALLED_PACKAGES],
  minifyWhitespace: true,
  minifySyntax: true,
  // Bundled CommonJS packages still call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
  plugins: [englishZodOnly],
  logLevel: "warning",
};

export async function bundle() {
  const folder = fromRoot("dist");
  const { build } = await import("esbuild");
  await build({ ...BUNDLE_OPTIONS, outdir: folder });
  writeFileSync(path.join(folder, "THIRD-PARTY-NOTICES.txt"), notices());
  mkdirSync(path.join(folder, "grammars"), { recursive: true });
  for (const language of GRAMMARS) {
    const file = `tree-sitter-${language}.wasm`;
    cpSync(fromRoot("node_modules/@vscode/tree-sitter-wasm/wasm", file), path.join(folder, "grammars", file));
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle();
