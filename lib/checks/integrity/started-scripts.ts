import type { ReferenceGraph } from "@/lib/references/graph";
import { pathsOf, type Invocation, type Reference } from "@/lib/references/reference";
import { isTextFile, type ParsedSkill, type TextFile } from "@/lib/skill/parsed-skill";
import { languageOf } from "@/lib/skill/scripts/languages";

export interface ScriptStart {
  reference: Reference;
  invocation: Invocation;
  script: TextFile;
}

/** Kept to be read, to be copied and filled in, or to test the skill. */
const NOT_A_TOOL =
  /(?:^|\/)(?:assets|templates?|examples?|samples?|fixtures|evals?|tests?|__tests__|references?)\/|template[^/]*$|(?:^|\/)test_|\.(?:test|spec)\./i;

/** Every command that starts one of the skill's own scripts. */
export function scriptStarts(skill: ParsedSkill, { references }: ReferenceGraph): ScriptStart[] {
  const texts = new Map(skill.files.filter(isTextFile).map((file) => [file.path, file]));
  return references.flatMap((reference) => {
    const { invocation, target } = reference;
    const script = target.kind === "bundled" && target.isExact ? texts.get(target.paths[0] ?? "") : undefined;
    return invocation && script && languageOf(script.path, script.text) ? [{ reference, invocation, script }] : [];
  });
}

/**
 * Commands that name no interpreter, so the system starts the script by its run bit and its first line. One is
 * literal unless it may be shorthand within a sentence, such as "run `scripts/count.py stock.csv`".
 */
export function directStarts(starts: ScriptStart[]): (ScriptStart & { isLiteral: boolean })[] {
  return starts
    .filter(({ invocation, reference }) => invocation.interpreter === null && reference.path.includes("/"))
    .filter(({ script }) => !/\.(?:ps1|bat|cmd)$/i.test(script.path))
    .map((start) => ({
      ...start,
      isLiteral:
        start.reference.isVerbatim === true ||
        (/^[.$~{]/.test(start.reference.written) && start.reference.path.endsWith(start.script.path)),
    }));
}

/** The scripts that an agent will run: those that a command starts, any other that is named as a tool, and what they import. */
export function scriptsInUse({ followed, references }: ReferenceGraph, starts: ScriptStart[]): Set<string> {
  const started = starts
    .filter(
      ({ reference, invocation }) =>
        followed.has(reference.file) && (invocation.interpreter !== null || reference.isVerbatim),
    )
    .map(({ script }) => script.path);
  const inUse = new Set([...started, ...[...followed].filter((path) => !NOT_A_TOOL.test(path))]);
  const imports = new Map<string, string[]>();
  for (const reference of references.filter(({ form, file }) => form === "import" && !file.endsWith(".md"))) {
    imports.set(reference.file, [...(imports.get(reference.file) ?? []), ...pathsOf(reference)]);
  }
  for (const path of inUse) for (const next of imports.get(path) ?? []) inUse.add(next);
  return inUse;
}
