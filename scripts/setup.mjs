// These scripts are plain JavaScript with no imports from packages, since they run before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const fromRoot = (...parts) => path.join(ROOT, ...parts);
export const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

process.env.NEXT_TELEMETRY_DISABLED = "1";

/** Runs a program, and ends this process if it fails. */
export function run(program, parameters, env = {}, cwd = ROOT) {
  const shell = process.platform === "win32" && program === "npm";
  const { status, error } = spawnSync(program, parameters, {
    cwd,
    stdio: "inherit",
    shell,
    env: { ...process.env, ...env },
  });
  if (status === 0) return;
  console.error(`\n${path.basename(program)} ${parameters.join(" ")} failed${error ? `: ${error.message}` : "."}`);
  process.exit(status ?? 1);
}

export function runPackage(script, parameters, env) {
  run(process.execPath, [fromRoot("node_modules", script), ...parameters], env);
}

/** Every version is pinned, so comparing them tells whether an install is needed. */
export function ensureInstalled() {
  const { dependencies, devDependencies } = readJson(fromRoot("package.json"));
  const isInstalled = ([name, version]) => {
    const manifest = fromRoot("node_modules", name, "package.json");
    return existsSync(manifest) && readJson(manifest).version === version;
  };
  if (Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) return;
  console.log("Installing dependencies…");
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
}
