// Lists every package that is compiled into the product or runs beside it, with its licence.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fromRoot, readJson } from "./setup.mjs";

/** Tools of the build whose own files end up in it: the grammars, and the base styles. */
const SHIPPED_TOOLS = ["node_modules/@vscode/tree-sitter-wasm", "node_modules/tailwindcss"];
const LICENCE_FILE = /^(?:licen[cs]e|copying|notice)/i;
const RULE = "-".repeat(80);

/** Optional packages are binaries for one platform, which npm installs with their own notices. */
export function shippedPackages() {
  const { packages } = readJson(fromRoot("package-lock.json"));
  const isShipped = ([folder, { dev, optional, devOptional }]) =>
    SHIPPED_TOOLS.includes(folder) || (folder !== "" && !dev && !optional && !devOptional);
  return Object.entries(packages)
    .filter(isShipped)
    .map(([folder]) => folder)
    .filter((folder) => existsSync(fromRoot(folder)));
}

function noticeOf(folder) {
  const { name, version, license = "see below" } = readJson(fromRoot(folder, "package.json"));
  const texts = readdirSync(fromRoot(folder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => readFileSync(fromRoot(folder, entry.name), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

export function notices() {
  const parts = [
    "Skillbento is built with the software and fonts below. scripts/notices.mjs writes this file.",
    ...new Set(shippedPackages().map(noticeOf)),
    `The fonts in public/fonts (OFL-1.1)\n\n${readFileSync(fromRoot("public/fonts/LICENSE.txt"), "utf8")}`,
  ];
  return parts.join(`\n\n${RULE}\n\n`);
}
