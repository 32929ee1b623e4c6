import type { Invocation, Reference } from "@/lib/references/reference";
import { isTextFile, type TextFile } from "@/lib/skill/parsed-skill";
import { languageOf } from "@/lib/skill/scripts/languages";
import type { IntegrityFacts } from "./rule";

export interface ScriptStart {
  reference: Reference;
  invocation: Invocation;
  script: TextFile;
}

/** Kept to be copied and filled in, or to test the skill. */
const MATERIAL =
  /(?:^|\/)(?:assets|templates?|examples?|samples?|fixtures|evals?|tests?|references?)\/|template[^/]*$/i;

/** Every command that starts one of the skill's own scripts. */
export function scriptStarts({ skill, graph }: IntegrityFacts): ScriptStart[] {
  const texts = new Map(skill.files.filter(isTextFile).map((file) => [file.path, file]));
  return graph.references.flatMap((reference) => {
    const { invocation, target } = reference;
    const script = target.kind === "bundled" && target.isExact ? texts.get(target.paths[0] ?? "") : undefined;
    return invocation && script && languageOf(script.path, script.text) ? [{ reference, invocation, script }] : [];
  });
}

/**
 * Commands that name no interpreter, so the system starts the script by its run bit and its first line. One is
 * literal unless it may be shorthand within a sentence, such as "run `scripts/count.py stock.csv`".
 */
export function directStarts(facts: IntegrityFacts): (ScriptStart & { isLiteral: boolean })[] {
  return scriptStarts(facts)
    .filter(({ invocation, reference }) => invocation.interpreter === null && reference.path.includes("/"))
    .filter(({ script }) => !/\.(?:ps1|bat|cmd)$/i.test(script.path))
    .map((start) => ({
      ...start,
      isLiteral: start.reference.isVerbatim === true || /^[.$~{]/.test(start.reference.written),
    }));
}

/** The scripts that an agent will run: those that a command starts, any other that is named as a tool, and what they import. */
export function scriptsInUse(facts: IntegrityFacts): Set<string> {
  const { followed, references } = facts.graph;
  const started = scriptStarts(facts).map(({ script }) => script.path);
  const inUse = new Set(
    [...started, ...[...followed].filter((path) => !MATERIAL.test(path))].filter((path) => followed.has(path)),
  );
  const imports = references.filter(({ form }) => form === "import");
  for (const path of inUse) {
    for (const { file, target } of imports)
      if (file === path && target.kind === "bundled") target.paths.forEach((next) => inUse.add(next));
  }
  return inUse;
}
