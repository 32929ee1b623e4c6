// Runs the real `skills` installer beside our resolver. It is kept out of package.json because it needs a newer Node
// than Skillbento does.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { ensureInstalled, fromRoot, run, runPackage } from "./setup.mjs";

const INSTALLER = "skills@1.7.4";
const folder = fromRoot("node_modules/.cache/installers");

/** The Node that is given or running, if it is 22.20 or later; otherwise one from conda-forge. */
function findNode() {
  if (process.env.SKILLBENTO_TEST_NODE) return process.env.SKILLBENTO_TEST_NODE;
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 20)) return process.execPath;
  if (spawnSync("micromamba", ["--version"]).error) {
    console.error(`${INSTALLER} needs Node 22.20 or later. Name one in SKILLBENTO_TEST_NODE, or install micromamba.`);
    process.exit(1);
  }
  const prefix = path.join(folder, "node");
  if (!existsSync(prefix)) run("micromamba", ["create", "-qy", "-p", prefix, "-c", "conda-forge", "nodejs>=22.20,<23"]);
  return path.join(prefix, "bin/node");
}

ensureInstalled();
const node = findNode();
const prefix = path.join(folder, "skills");
run("npm", [
  "install",
  "--prefix",
  prefix,
  INSTALLER,
  "--ignore-scripts",
  "--no-audit",
  "--no-fund",
  "--loglevel=error",
]);
runPackage("vitest/vitest.mjs", ["run", "--config", "test/installers/vitest.config.mjs"], {
  SKILLBENTO_TEST_NODE: node,
  SKILLBENTO_TEST_INSTALLER: path.join(prefix, "node_modules/skills/bin/cli.mjs"),
});
