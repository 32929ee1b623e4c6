import { languageOf } from "@/lib/skill/scripts/languages";
import type { Effect } from "../flow/effect";
import type { ScriptModule } from "../flow/modules";
import { moduleOf } from "../flow/read-code";
import type { ScanState } from "./scan-state";

/** Each parameter is sought in every other script, so the work grows with the square of their number. */
const MOST_LINKED_SCRIPTS = 200;

export type EffectAtRow = [effect: Effect, row: number];

/**
 * What the skill's Python and JavaScript files do, with values followed through their imports of each other. A script
 * that is left out, since it is too large or nests too deeply, is read alone later.
 */
export async function readLinkedScripts({ facts, trees }: ScanState): Promise<Map<string, EffectAtRow[]>> {
  const scripts = facts.files
    .flatMap(({ path, text: source }) => {
      const grammar = source === null ? null : languageOf(path, source);
      const isModule = grammar !== null && grammar !== "bash" && grammar !== "powershell" && grammar !== "other";
      return isModule && source !== null ? { path, source, grammar } : [];
    })
    .slice(0, MOST_LINKED_SCRIPTS);
  const effects = new Map<string, EffectAtRow[]>();
  if (scripts.length < 2) return effects;

  await trees.readTogether(scripts, (roots) => {
    const modules: ScriptModule[] = [];
    const readers = scripts.flatMap((script, index) => (roots[index] ? moduleOf(roots[index], script, modules) : []));
    modules.push(...readers);
    for (const reader of readers) {
      const found: EffectAtRow[] = [];
      reader.report((effect, row) => found.push([effect, row]));
      effects.set(reader.path, found);
    }
  });
  return effects;
}
