import path from "node:path";
import { isSkillbentoError } from "@/lib/model/errors";
import { thisComputer } from "@/lib/sources/installed/computer";
import { geminiExtensionCommand } from "@/lib/sources/installers/gemini-command";
import { marketplaceCommand, PLUGIN_INSTALL, readPluginArguments } from "@/lib/sources/installers/plugin-command";
import { skillsCommand } from "@/lib/sources/installers/skills-command";
import { parseRequest } from "@/lib/sources/parse-source";
import { findInvocations } from "@/lib/sources/parse/invocations";
import { splitAt } from "@/lib/sources/parse/segments";
import { localPathOf } from "../targets";
import { RESTORE_VERBS } from "./find-installs";
import { addedPluginTargets } from "./plugin-targets";
import { lockTargets, packageTargets } from "./project-targets";
import { readScript, writeCommand } from "./shell-script";
import type { Surroundings } from "./surroundings";
import { untraceable, type Target } from "./target";

function knownFolder({ folder }: Surroundings): string {
  if (folder === null) throw untraceable("The script changes folder, so its paths cannot be followed.");
  return folder;
}

function restoreTargets([verb, ...flags]: string[], surroundings: Surroundings): Target[] {
  const project = knownFolder(surroundings);
  if (verb === "experimental_install") return lockTargets(project);
  if (surroundings.changesPackages) throw untraceable("The script installs packages first. Run the two steps apart.");
  if (flags.includes("--recursive") || flags.includes("-r")) throw untraceable("Workspace packages are not searched.");
  return packageTargets(project);
}

/** The parser ends a list of names where a sentence seems to go on, as at "and". The installer does not. */
function withOneNameEachFlag(words: string[]): string {
  let isInList = false;
  return writeCommand(
    words.flatMap((word) => {
      if (!word.startsWith("-")) return isInList ? ["--skill", word] : [word];
      isInList = word === "--skill" || word === "-s";
      return isInList ? [] : [word];
    }),
  );
}

function localTarget(command: string, folder: string): Target {
  const invocations = findInvocations(command);
  const installs = invocations.filter(({ opening }) => opening === PLUGIN_INSTALL);
  if (installs.length > 0 || invocations[0]?.opening === marketplaceCommand.opening) {
    const plugins = installs.map(({ words }) => splitAt(readPluginArguments(words).id, "@")[0]);
    return { kind: "marketplace", copy: { location: folder, plugins: plugins.length > 0 ? plugins : undefined } };
  }
  return { kind: "folder", path: folder, isPlugin: invocations[0]?.opening === geminiExtensionCommand.opening };
}

/** A command whose source is a path gives that folder, whole: that is never less than what would be installed. */
function asLocalIfPath(target: Target, surroundings: Surroundings): Target {
  if (target.kind !== "command") return target;
  try {
    parseRequest(target.text);
    return target;
  } catch (error) {
    if (!isSkillbentoError(error) || error.code !== "local-path") return target;
    const written = String(error.details.path);
    const folder = localPathOf(written) ?? written;
    return localTarget(target.text, path.isAbsolute(folder) ? folder : path.resolve(knownFolder(surroundings), folder));
  }
}

function expand(install: string, surroundings: Surroundings): Target[] {
  const words = readScript(install)[0]?.words ?? [];
  if (words[0] === "skills" && RESTORE_VERBS.includes(words[1] ?? "")) {
    return restoreTargets(words.slice(1), surroundings);
  }
  const [invocation, ...others] = findInvocations(install);
  if (invocation?.opening === PLUGIN_INSTALL && others.length === 0) {
    const { id, marketplace } = readPluginArguments(invocation.words);
    const added = marketplace ? [] : addedPluginTargets(id, thisComputer());
    if (added.length > 0) return added;
  }
  const hasNameList = invocation?.opening === skillsCommand.opening && others.length === 0;
  return [{ kind: "command", text: hasNameList ? withOneNameEachFlag(words) : install }];
}

/** Everything that one install command would bring. */
export function findTargets(install: string, surroundings: Surroundings): Target[] {
  return expand(install, surroundings).map((target) => asLocalIfPath(target, surroundings));
}
