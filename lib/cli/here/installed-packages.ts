import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { packageKey } from "@/lib/skill/packages/package-names";
import { attempt } from "@/lib/sources/disk/read-folder";

/** Reads the installers' records. It imports none of the packages that they describe. */
const LIST_DISTRIBUTIONS = "import importlib.metadata as m\nfor d in m.distributions(): print(d.metadata['Name'])";

/** The keys of the packages that this Python has; null when it cannot say. */
export function pythonPackages(python: string, env: NodeJS.ProcessEnv): Set<string> | null {
  const output = attempt(() =>
    execFileSync(python, ["-c", LIST_DISTRIBUTIONS], {
      // Python imports from its working folder and from PYTHONPATH first, and either may be the skill's.
      cwd: path.dirname(python),
      env: { ...env, PYTHONPATH: "" },
      encoding: "utf8",
      stdio: ["ignore", "pipe", "ignore"],
      timeout: 20_000,
    }),
  );
  return output === null
    ? null
    : new Set(output.split(/\r?\n/).map((name) => packageKey({ ecosystem: "python", name })));
}

/** Looks where Node would from these folders, and among the global packages. */
export function hasNodePackage(name: string, folders: string[], env: NodeJS.ProcessEnv): boolean {
  const above = (folder: string): string[] =>
    folder === path.dirname(folder) ? [folder] : [folder, ...above(path.dirname(folder))];
  const prefix = env.npm_config_prefix ?? path.resolve(process.execPath, "../..");
  const places = [
    ...[...folders.flatMap(above), path.join(prefix, "lib"), path.join(env.APPDATA ?? prefix, "npm")].map((folder) =>
      path.join(folder, "node_modules"),
    ),
    ...(env.NODE_PATH?.split(path.delimiter) ?? []),
  ];
  return places.some((place) => existsSync(path.join(place, name, "package.json")));
}
