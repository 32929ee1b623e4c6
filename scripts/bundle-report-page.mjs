// Bundles the report page, which is served without Next: its renderer, and the scripts and styles that it names.
import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { fromRoot, ROOT } from "./setup.mjs";

const SCRIPT = "app/_report/report.ts";
const STYLESHEET = "app/globals.css";
const FONTS = [
  "@fontsource-variable/geist/files/geist-latin-wght-normal.woff2",
  "@fontsource/bricolage-grotesque/files/bricolage-grotesque-latin-700-normal.woff2",
];

const tailwind = {
  name: "tailwind",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path: from }) => {
      const [postcss, plugin] = await Promise.all([import("postcss"), import("@tailwindcss/postcss")]);
      const processor = postcss.default([plugin.default({ optimize: true })]);
      return { contents: (await processor.process(readFileSync(from, "utf8"), { from })).css, loader: "css" };
    });
  },
};

/** The addresses of what the page loads at once: an entry point, and the chunks that it imports statically. */
function addressesOf(entry, outputs) {
  const files = new Set(Object.keys(outputs).filter((file) => outputs[file].entryPoint === entry));
  for (const file of files) {
    for (const chunk of outputs[file].imports) if (chunk.kind === "import-statement") files.add(chunk.path);
  }
  return [...files].map((file) => `/assets/${path.basename(file)}`);
}

export async function bundleReportPage(folder, mode = "production") {
  const { build } = await import("esbuild");
  const define = { "process.env.NODE_ENV": JSON.stringify(mode) };
  const common = { absWorkingDir: ROOT, bundle: true, define, logLevel: "warning" };
  const assets = path.join(folder, "assets");
  const { metafile } = await build({
    ...common,
    entryPoints: [SCRIPT, STYLESHEET],
    outdir: assets,
    entryNames: "[name]-[hash]",
    external: ["/assets/*"],
    splitting: true,
    format: "esm",
    // The browsers that Next and Tailwind support.
    target: ["chrome111", "firefox111", "safari16.4"],
    minify: mode === "production",
    // Chromium then compiles a script in the background as it arrives, instead of on the main thread as it runs.
    banner: { js: "//# allFunctionsCalledOnLoad" },
    metafile: true,
    plugins: [tailwind],
  });
  for (const font of FONTS) cpSync(fromRoot("node_modules", font), path.join(assets, path.basename(font)));

  const [scripts, stylesheets] = [SCRIPT, STYLESHEET].map((entry) => addressesOf(entry, metafile.outputs));
  await build({
    ...common,
    entryPoints: ["app/_report/render-report.tsx"],
    outfile: path.join(folder, "report-page.cjs"),
    platform: "node",
    target: "node20",
    // Only a browser draws the plots.
    external: ["*-plot"],
    define: { ...define, REPORT_ASSETS: JSON.stringify({ scripts, stylesheets }) },
  });
}
