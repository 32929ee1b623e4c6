import { posix } from "node:path";

const JAVASCRIPT_ENDINGS = ["", ".js", ".ts", ".mjs", ".cjs", ".tsx", ".jsx", ".mts", ".json", ".d.ts", ".node"];

/**
 * The files among `paths` that a Python import may load, with the `__init__.py` of each package on the way.
 * Scripts add folders to `sys.path` in many ways, so an absolute import is looked for in every folder.
 */
export function pythonModuleFiles(specifier: string, from: string, paths: string[]): string[] {
  const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
  const name = specifier.slice(dots).replaceAll(".", "/");
  const base = dots === 0 ? name : posix.join(posix.dirname(from), "../".repeat(dots - 1), name);
  const endings = [`${base}.py`, posix.join(base, "__init__.py")];
  const found = paths.filter(
    (path) => path !== from && endings.some((ending) => path === ending || (dots === 0 && path.endsWith(`/${ending}`))),
  );
  const beside = found.filter((path) => endings.some((ending) => path === posix.join(posix.dirname(from), ending)));
  return (beside.length > 0 ? beside : found).flatMap((path) => {
    const packageFile = posix.join(posix.dirname(path), "__init__.py");
    return packageFile !== path && paths.includes(packageFile) ? [path, packageFile] : [path];
  });
}

/** The file among `paths` that a relative import loads. TypeScript imports `x.ts` as `x.js`. */
export function javascriptModuleFiles(specifier: string, from: string, paths: string[]): string[] {
  if (!specifier.startsWith(".")) return [];
  const base = posix.join(posix.dirname(from), specifier.replace(/\?.*/, ""));
  const found = [base, posix.join(base, "index"), base.replace(/\.[cm]?jsx?$/, "")]
    .flatMap((stem) => JAVASCRIPT_ENDINGS.map((ending) => stem + ending))
    .find((candidate) => paths.includes(candidate));
  return found === undefined ? [] : [found];
}
