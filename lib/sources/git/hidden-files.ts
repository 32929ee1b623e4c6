import { LIMITS } from "@/lib/model/limits";
import { decodeText } from "@/lib/skill/decode";
import { pace } from "../pace";
import { orNull } from "../replies";
import type { Supplement } from "../snapshot";
import { someOf } from "../source";
import { fileOf, type FileTree, type TreeEntry } from "../tree/file-tree";
import { ancestorsOf, baseName, joinPath, parentOf } from "../tree/paths";
import { isGlob, parseExportRules, reachOf, type ExportRule } from "./export-rules";
import type { GitRemote } from "./remote";

/** Single-file requests for one check, or for a whole collection. Hosts limit them too. */
const MAX_PROBES = 40;
const MAX_SPECULATIVE_PROBES = 10;
/** In a collection, only the first skills get requests on mere suspicion. Rules that are known apply to all. */
const THOROUGH_SKILLS = 3;
const MENTIONED_FILE =
  /(?<![\w/.:@-])(?:\.\/|\}\/)?((?:\w[\w-]{0,60}\/){1,4}\w[\w.-]{0,60}\.(?:sh|py|[cm]?[jt]s|rb|ps1|md))\b/g;

const UNVERIFIED = {
  code: "file-list-unverified",
  message:
    "The host's list of files was not available, so the file list is unverified: a repository can hide files from " +
    "its archive. The export rules that could be read were checked instead.",
};

/**
 * For when the true list of files is refused. An archive can hide its own `.gitattributes`, but the single-file
 * route cannot, so the rules are read from there. What they hide is fetched where it can be named, else reported.
 */
export function hiddenFileProbe(
  remote: GitRemote,
  revision: string,
  tree: FileTree,
): (skill: string) => Promise<Supplement> {
  const probes = new Map<string, Promise<Uint8Array | null>>();
  function probe(path: string): Promise<Uint8Array | null> {
    if (!probes.has(path) && probes.size < MAX_PROBES && !path.split("/").includes("..")) {
      probes.set(path, orNull(remote.readFile(revision, { path })));
    }
    return probes.get(path) ?? Promise.resolve(null);
  }

  const rulesByFolder = new Map<string, Promise<ExportRule[]>>();
  function rulesIn(folder: string): Promise<ExportRule[]> {
    const read = async (): Promise<ExportRule[]> => {
      const path = joinPath(folder, ".gitattributes");
      const bytes = await (tree.entries.has(path) ? tree.read(path, LIMITS.skillBytes) : probe(path));
      await pace();
      return bytes ? parseExportRules(bytes, folder) : [];
    };
    const rules = rulesByFolder.get(folder) ?? read();
    rulesByFolder.set(folder, rules);
    return rules;
  }

  async function mentionedFiles(skill: string): Promise<string[]> {
    const bytes = await tree.read(joinPath(skill, tree.skillFolders.get(skill) ?? ""), LIMITS.mainFileBytes);
    const paths = [...decodeText(bytes ?? new Uint8Array()).text.matchAll(MENTIONED_FILE)].map(([, path = ""]) =>
      joinPath(skill, path),
    );
    return [...new Set(paths)].filter((path) => !tree.entries.has(path)).slice(0, MAX_SPECULATIVE_PROBES);
  }

  let skillsSeen = 0;
  return async (skill) => {
    const isThorough = ++skillsSeen <= THOROUGH_SKILLS;
    const entries = new Map<string, TreeEntry>();
    const recover = async (path: string): Promise<boolean> => {
      const bytes = await probe(path);
      if (bytes) entries.set(path, { ...fileOf(bytes), inArchive: tree.entries.has(path) ? "altered" : "hidden" });
      return bytes !== null;
    };
    const inner = [...new Set([skill, ...tree.under(skill).slice(0, LIMITS.filesPerSkill).map(parentOf)])];
    const ruleFolders = [...ancestorsOf(skill).reverse(), ...inner].filter((folder, index) => {
      const path = joinPath(folder, ".gitattributes");
      return tree.entries.has(path) || probes.has(path) || (isThorough && index < MAX_SPECULATIVE_PROBES);
    });
    const rules = (await Promise.all(ruleFolders.map(rulesIn))).flat();

    const unresolved = new Set<string>();
    for (const rule of rules) {
      await pace();
      const reach = reachOf(rule, skill);
      if (reach === null) continue;
      const places = rule.pattern.includes("/")
        ? [joinPath(skill, reach)]
        : inner.slice(0, MAX_SPECULATIVE_PROBES).map((folder) => joinPath(folder, baseName(reach)));
      const wanted = isGlob(reach) ? [] : places.filter((path) => rule.hides !== tree.entries.has(path));
      const isRecovered = (await Promise.all(wanted.map(recover))).includes(true);
      if (rule.hides && !isRecovered && !tree.entries.has(joinPath(skill, reach))) unresolved.add(reach);
    }
    if (isThorough) await Promise.all((await mentionedFiles(skill)).map(recover));

    for (const reach of unresolved) {
      if (!entries.has(joinPath(skill, reach)))
        entries.set(joinPath(skill, reach), { kind: "absent", reason: "not-downloaded" });
    }
    const message = `Export rules may hide files from the archive that a clone would install: ${someOf([...unresolved])}.`;
    return { entries, notes: unresolved.size > 0 ? [UNVERIFIED, { code: "hidden-files", message }] : [UNVERIFIED] };
  };
}
