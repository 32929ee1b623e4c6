import type { Value } from "./value";

/** What one script offers to the others of its skill. */
export interface ScriptModule {
  path: string;
  language: "python" | "javascript";
  /** The value of a name at the top of the file, or what the function of that name returns. */
  exported(name: string): Value | null;
  /** What this script passes for a parameter, at each call of a function of `owner`. */
  argumentsTo(owner: ScriptModule, functionName: string, parameter: { name: string; index: number }): Value[];
}

const stemOf = (path: string): string =>
  path
    .replace(/\.(?:py|[cm]?[jt]sx?)$/, "")
    .replace(/\/(?:index|__init__)$/, "")
    .replace(/^.*[./]/, "");
const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/**
 * The script that an imported name, such as `lib.config.API_URL` or `./config.js.API_URL`, belongs to. Import paths are
 * often set at run time, so a script is known by its file's name, and the nearest of that name is taken.
 */
export function resolveImport(
  qualified: string,
  importer: ScriptModule,
  modules: ScriptModule[],
): { owner: ScriptModule; member: string } | null {
  const dot = qualified.lastIndexOf(".");
  if (dot < 1 || (importer.language === "javascript" && !qualified.startsWith("."))) return null;
  const stem = stemOf(qualified.slice(0, dot));
  const named = modules.filter(
    (module) => module !== importer && module.language === importer.language && stemOf(module.path) === stem,
  );
  const owner = named.find(({ path }) => folderOf(path) === folderOf(importer.path)) ?? named[0];
  return owner ? { owner, member: qualified.slice(dot + 1) } : null;
}
