import { isBuiltin } from "node:module";
import type { Ecosystem } from "@/lib/model/fit";
import { HOSTED_MODULES, INSTALL_NAMES, NAMESPACE_DEPTHS, STANDARD_MODULES } from "./python-modules";

export interface PackageName {
  ecosystem: Ecosystem;
  /** As one installs it. */
  name: string;
}

const NODE_PACKAGE = /^(?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*(?=\/|$)/i;

function pythonPackageOf(specifier: string): string | null {
  const parts = specifier.split(".");
  const [top = ""] = parts;
  if (top === "" || top.startsWith("_") || STANDARD_MODULES.has(top) || HOSTED_MODULES.has(top)) return null;
  const twoParts = parts.slice(0, 2).join(".");
  const known = INSTALL_NAMES.get(twoParts) ?? INSTALL_NAMES.get(top);
  const depth = NAMESPACE_DEPTHS.get(twoParts) ?? NAMESPACE_DEPTHS.get(top) ?? 1;
  if (!known && parts.length < depth) return null;
  return known?.[0] ?? parts.slice(0, depth).join("-").replaceAll("_", "-");
}

/**
 * The package that an import asks for. Null for the language's own modules and for relative paths; whether a bare
 * name is one of the skill's own files is for the caller to say. Give `from google.cloud import storage` as
 * `google.cloud.storage`, since packages share such prefixes.
 */
export function packageOfImport(language: "python" | "javascript", specifier: string): PackageName | null {
  if (language === "python") {
    const name = pythonPackageOf(specifier);
    return name === null ? null : { ecosystem: "python", name };
  }
  const name = isBuiltin(specifier) || specifier === "bun" ? undefined : NODE_PACKAGE.exec(specifier)?.[0];
  return name === undefined ? null : { ecosystem: "node", name };
}

const fold = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, "-");

const USUAL_PACKAGES = new Map(
  [...INSTALL_NAMES.values()].flatMap(([usual = "", ...others]) => others.map((other) => [fold(other), fold(usual)])),
);

/** The same for every spelling of a package, and for the packages that provide one module. */
export function packageKey({ ecosystem, name }: PackageName): string {
  return `${ecosystem} ${ecosystem === "python" ? (USUAL_PACKAGES.get(fold(name)) ?? fold(name)) : name}`;
}

export function samePackage(left: PackageName, right: PackageName): boolean {
  return packageKey(left) === packageKey(right);
}

/** Whether the name comes from our table, as against being assumed from its module's. */
export function hasKnownInstallName({ name }: PackageName): boolean {
  return [...INSTALL_NAMES.values()].some((names) => names.includes(name));
}
