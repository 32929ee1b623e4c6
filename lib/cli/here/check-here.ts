import { existsSync } from "node:fs";
import path from "node:path";
import which from "which";
import { APPLICATIONS } from "@/lib/checks/needs/programs";
import type { Requirement } from "@/lib/model/fit";
import type { RequirementHere } from "@/lib/model/here";
import { packageKey } from "@/lib/skill/packages/package-names";
import { contains } from "@/lib/sources/disk/read-folder";
import { hasNodePackage, pythonPackages } from "./installed-packages";

export interface SearchPlaces {
  env: NodeJS.ProcessEnv;
  cwd: string;
  /** The skill's own folder, when it is on this disk. */
  skillFolder?: string;
}

const PLATFORMS: Record<string, NodeJS.Platform> = { macOS: "darwin", Windows: "win32", Linux: "linux" };

/** Looks for each named requirement, without running or importing anything of the skill's. */
export function checkHere(requirements: Requirement[], { env, cwd, skillFolder }: SearchPlaces): RequirementHere[] {
  // A `python` in the skill's own folder is the skill's code, whatever PATH says.
  const isTrusted = (file: string): boolean => path.isAbsolute(file) && !(skillFolder && contains(skillFolder, file));

  function locate(name: string): string | undefined {
    const commands = APPLICATIONS.find((application) => application.name === name)?.commands ?? [name];
    return commands
      .flatMap((command) => which.sync(command, { path: env.PATH, all: true, nothrow: true }) ?? [])
      .find(isTrusted);
  }

  const python = requirements.some(({ ecosystem }) => ecosystem === "python") ? locate("python") : undefined;
  const installed = python ? pythonPackages(python, env) : new Set<string>();

  function has({ kind, name, ecosystem }: Requirement): boolean | undefined {
    if (kind === "program") return locate(name) !== undefined || hasMacApplication(name);
    if (kind === "key") return Boolean(env[name]);
    if (kind === "operating-system") return PLATFORMS[name] === process.platform;
    if (ecosystem === "python") return installed?.has(packageKey({ ecosystem, name }));
    if (ecosystem !== "node") return undefined;
    return hasNodePackage(name, skillFolder ? [path.join(skillFolder, "scripts"), cwd] : [cwd], env);
  }

  return requirements
    .filter(({ kind }) => kind !== "access")
    .map((requirement) => {
      const { evidence: _evidence, ...named } = requirement;
      const isHere = has(requirement);
      return { ...named, state: isHere === undefined ? "unknown" : isHere ? "present" : "missing" };
    });
}

/** macOS keeps desktop programs off PATH. */
function hasMacApplication(name: string): boolean {
  return (
    process.platform === "darwin" && [name, `Google ${name}`].some((each) => existsSync(`/Applications/${each}.app`))
  );
}
