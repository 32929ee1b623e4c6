// Leaves everything that `bin/skillbento.mjs` needs in dist/. Does nothing when the source has not changed.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { bundle } from "./bundle.mjs";
import { bundleReportPage } from "./bundle-report-page.mjs";
import { ensureInstalled, fromRoot, runPackage } from "./setup.mjs";

const SOURCES = [
  "app",
  "components",
  "lib",
  "public",
  "scripts",
  "skills",
  "next.config.ts",
  "package-lock.json",
  "postcss.config.mjs",
];
const ONLY_FOR_BUILDING = /^(?:cache|dev|diagnostics|trace.*|types)$|\.nft\.json$/;
const STAMP = fromRoot("dist", "source.sha256");

function sourceHash() {
  const hash = createHash("sha256");
  for (const source of SOURCES.filter((name) => existsSync(fromRoot(name)))) {
    const isFolder = statSync(fromRoot(source)).isDirectory();
    const names = isFolder ? readdirSync(fromRoot(source), { recursive: true }).sort() : [""];
    for (const name of names.filter((each) => !each.includes(".test."))) {
      const file = fromRoot(source, name);
      if (statSync(file).isFile()) hash.update(path.join(source, name)).update(readFileSync(file));
    }
  }
  return hash.digest("hex");
}

function buildPages() {
  // Turbopack reaches installed packages through symbolic links, which `npm pack` drops.
  runPackage("next/dist/bin/next", ["build", "--webpack"], { NODE_ENV: "production" });
  const filter = (file) => !ONLY_FOR_BUILDING.test(path.relative(fromRoot(".next"), file));
  cpSync(fromRoot(".next"), fromRoot("dist", ".next"), { recursive: true, filter });
  if (existsSync(fromRoot("public"))) cpSync(fromRoot("public"), fromRoot("dist", "public"), { recursive: true });
}

ensureInstalled();
const hash = sourceHash();
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== hash) {
  console.log("Building Skillbento…");
  rmSync(fromRoot("dist"), { recursive: true, force: true });
  await bundle(fromRoot("dist"));
  await bundleReportPage(fromRoot("dist"));
  buildPages();
  writeFileSync(STAMP, hash);
}
