// Installs Skillbento outside the checkout in both documented ways, and runs test/package.test.ts against each.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, run, runPackage } from "./setup.mjs";

const folder = mkdtempSync(path.join(tmpdir(), "skillbento-package-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const QUIET = ["--no-audit", "--no-fund", "--loglevel=error"];

function testInstalled(bin) {
  runPackage("vitest/vitest.mjs", ["run", "test/package.test.ts"], { SKILLBENTO_TEST_BIN: bin });
}

console.log("\nFrom a packed tarball, installed globally:");
run("npm", ["pack", "--pack-destination", folder, ...QUIET]);
const tarball = path.join(folder, readdirSync(folder)[0]);
run("npm", ["install", "--global", "--prefix", path.join(folder, "global"), tarball, ...QUIET]);
testInstalled(path.join(folder, "global/bin/skillbento"));

console.log("\nFrom the git URL of the last commit, into a project:");
const project = path.join(folder, "project");
mkdirSync(project);
writeFileSync(path.join(project, "package.json"), '{ "private": true }\n');
run("npm", ["install", `git+${pathToFileURL(path.resolve(ROOT)).href}`, ...QUIET], {}, project);
testInstalled(path.join(project, "node_modules/.bin/skillbento"));
