// Builds the release into .next/ and dist/. Does nothing when the source has not changed.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ensureInstalled, fromRoot, runPackage } from "./setup.mjs";

const SOURCES = [
  "app",
  "components",
  "lib",
  "public",
  "scripts",
  "skills",
  "instrumentation.ts",
  "proxy.ts",
  "next.config.mjs",
  "package-lock.json",
  "postcss.config.mjs",
];
/** Any other build of the pages removes it. */
const STAMP = fromRoot(".next", "source.sha256");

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

ensureInstalled();
const hash = sourceHash();
if (![STAMP, fromRoot("dist")].every(existsSync) || readFileSync(STAMP, "utf8") !== hash) {
  console.log("Building Skillbento…");
  rmSync(fromRoot("dist"), { recursive: true, force: true });
  // Turbopack reaches installed packages through symbolic links, which `npm pack` drops.
  runPackage("next/dist/bin/next", ["build", "--webpack"], { NODE_ENV: "production" });
  await import("./declarations.mjs");
  writeFileSync(STAMP, hash);
}
