// Bundles everything that runs outside Next's pages: the command line, the server and the analysis worker.
import { cpSync, mkdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { fromRoot, readJson, ROOT, run } from "./setup.mjs";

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

const precompiledAnalysis = {
  name: "precompiled-analysis",
  setup(build) {
    build.onResolve({ filter: /^\.\/analyse$/ }, () => ({ path: fromRoot("lib/engine/analyse-built.ts") }));
  },
};

const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: "node",
  target: "node20",
  // Packages with native code or files of their own are installed beside the bundle; the rest are compiled in.
  external: Object.keys(readJson(fromRoot("package.json")).dependencies),
  minifyWhitespace: true,
  minifySyntax: true,
  logLevel: "warning",
};

export async function bundle(folder, entries = { cli: "lib/cli/main.ts" }) {
  const { build } = await import("esbuild");
  await build({
    ...COMMON,
    entryPoints: { ...entries, worker: "lib/engine/worker.ts", precompile: "lib/engine/precompile.ts" },
    outdir: folder,
    outExtension: { ".js": ".mjs" },
    // Each command loads only its own code, which is what keeps the install guard quick.
    splitting: true,
    format: "esm",
    // Bundled CommonJS packages still call `require` for Node's own modules.
    banner: {
      js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
    },
    plugins: [englishZodOnly, precompiledAnalysis],
  });
  // CommonJS, because Node 20 can keep the compiled code of a script but not of a module.
  await build({
    ...COMMON,
    entryPoints: ["lib/engine/analyse.ts"],
    outfile: path.join(folder, "analysis.cjs"),
    format: "cjs",
    external: [...COMMON.external.filter((name) => name !== "satteri"), "#binding"],
    banner: { js: '"use strict"; const moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
    define: { "import.meta.url": "moduleUrl" },
  });
  run(process.execPath, [path.join(folder, "precompile.mjs")]);
  mkdirSync(path.join(folder, "grammars"), { recursive: true });
  for (const language of GRAMMARS) {
    const file = `tree-sitter-${language}.wasm`;
    cpSync(fromRoot("node_modules/@vscode/tree-sitter-wasm/wasm", file), path.join(folder, "grammars", file));
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle(fromRoot("dist"));
