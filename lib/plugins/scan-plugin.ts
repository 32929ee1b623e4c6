import { failsSkill } from "@/lib/model/fails-skill";
import type { Location } from "@/lib/model/finding";
import type { PackageFile, SkillContent } from "@/lib/model/package";
import type { PluginPart } from "@/lib/model/plugin";
import type { PluginPackage } from "@/lib/model/plugin-package";
import type { Capability, FileCoverage, Security } from "@/lib/model/security";
import { scanSecurity } from "@/lib/security/scan";
import { decodeText } from "@/lib/skill/decode";
import { memberOf, stringOf } from "@/lib/skill/json-tree";
import { parseSkill } from "@/lib/skill/parse-skill";
import { isMarkdownPath } from "@/lib/skill/parsed-skill";
import type { SyntaxTrees } from "@/lib/skill/scripts/syntax-trees";
import { withUnaskedParts } from "./unasked-parts";
import type { ConfiguredPart } from "./configured-parts";
import type { PluginFiles } from "./plugin-files";

/** No file can have this name, since it holds a NUL. */
const COVER_PAGE = "\0cover.md";
const SEVERITIES = ["high", "medium", "low"];
const MAX_UNREACHED_LISTED = 50;
const MAX_LOCATIONS = 5;

/** The scan asks a skill's main file what product it is for. A plugin says that in its manifest and its README. */
function coverPageOf({ name, readme }: PluginPackage, { manifests }: PluginFiles): PackageFile {
  const said = (key: string): string => manifests.flatMap(({ node }) => stringOf(memberOf(node, key)) ?? []).join(" ");
  const header = `---\nname: ${JSON.stringify(name)}\ndescription: ${JSON.stringify(said("description"))}\n---\n`;
  const text = [header, said("homepage"), readme ? decodeText(readme).text : ""].join("\n");
  return { path: COVER_PAGE, bytes: Buffer.from(text) };
}

function mergedCapabilities(capabilities: Capability[]): Capability[] {
  const merged = new Map<string, Capability>();
  for (const capability of capabilities) {
    const key = `${capability.kind} ${capability.value}`;
    const locations = [...(merged.get(key)?.locations ?? []), ...capability.locations.filter(isInPlugin)];
    if (locations.length > 0) merged.set(key, { ...capability, locations: locations.slice(0, MAX_LOCATIONS) });
  }
  return [...merged.values()];
}

function hostOf({ runs = "", file, line }: PluginPart): Capability[] {
  const host = /^(?:https?|wss?):/.test(runs) ? URL.parse(runs)?.hostname : undefined;
  return host ? [{ kind: "host", value: host, locations: [{ file, line }], declared: true }] : [];
}

function isInPlugin({ file }: Location): boolean {
  return file !== COVER_PAGE;
}

function coverageOf(scans: Security[], { unreached }: PluginPackage, { unparsed }: PluginFiles): FileCoverage[] {
  const read = scans.flatMap(({ coverage }) => coverage.files).filter(({ path }) => path !== COVER_PAGE);
  const reason = "It is not valid JSON, so what a client would start from it is not known";
  return [
    ...read.map((file) =>
      unparsed.has(file.path) ? { path: file.path, scanned: false, reason, matters: true } : file,
    ),
    ...unreached
      .slice(0, MAX_UNREACHED_LISTED)
      .map((path) => ({ path, scanned: false, reason: "No part of the plugin leads to it", matters: false })),
  ].sort((left, right) => (left.path < right.path ? -1 : 1));
}

/** Each command, agent and context file instructs the model as a SKILL.md does, and is scanned as one. */
export async function scanPlugin(
  plugin: PluginPackage,
  files: PluginFiles,
  parts: { configured: ConfiguredPart[]; inFiles: PluginPart[] },
  trees: SyntaxTrees,
): Promise<Security> {
  const pages = new Set(
    parts.inFiles.filter(({ kind, file }) => kind !== "skill" && isMarkdownPath(file)).map(({ file }) => file),
  );
  const entry = plugin.entry ? [{ path: plugin.entry.file, bytes: Buffer.from(plugin.entry.text) }] : [];
  const rest: SkillContent = {
    folderName: plugin.name,
    mainFile: COVER_PAGE,
    files: [coverPageOf(plugin, files), ...entry, ...plugin.files.filter(({ path }) => !pages.has(path))],
    absent: plugin.absent,
  };
  const automatic = parts.configured.flatMap(({ file, commands }) => commands.map((command) => ({ file, ...command })));
  const scans = [await scanSecurity(parseSkill(rest), trees, automatic)];
  for (const page of plugin.files.filter(({ path }) => pages.has(path))) {
    const content = { folderName: plugin.name, mainFile: page.path, files: [page], absent: [] };
    scans.push(await scanSecurity(parseSkill(content), trees));
  }

  const scanned = scans.flatMap((scan) => scan.findings.filter(isInPlugin));
  const findings = withUnaskedParts(scanned, parts.configured).sort(
    (left, right) => SEVERITIES.indexOf(left.severity) - SEVERITIES.indexOf(right.severity),
  );
  const coverage = coverageOf(scans, plugin, files);
  const isComplete = coverage.every(({ matters }) => !matters);
  return {
    status: isComplete ? "measured" : "incomplete",
    passed: isComplete && !findings.some(failsSkill),
    findings,
    capabilities: mergedCapabilities([
      ...parts.configured.flatMap(hostOf),
      ...scans.flatMap((scan) => scan.capabilities),
    ]),
    coverage: { total: coverage.length, scanned: coverage.filter(({ scanned }) => scanned).length, files: coverage },
    syntaxErrors: scans.flatMap((scan) => scan.syntaxErrors),
  };
}
