import { declaredPackages } from "@/lib/skill/packages/declared-packages";
import { packageOfImport, samePackage } from "@/lib/skill/packages/package-names";
import type { TextFile } from "@/lib/skill/parsed-skill";
import type { ScriptImport } from "@/lib/skill/scripts/read-scripts";
import type { IntegrityFacts } from "./rule";

/** What authors call their own modules, and nobody calls a package. */
const HOMEMADE = /^(?:_\w+|scripts|lib|src|core|shared|base|config|constants|(?:\w+_)?(?:utils?|helpers?|common))$/;
/** Published packages that are named like that all the same. */
const PUBLISHED = /^(?:qwen_\w+|more_|sqlalchemy_|eth_|python_|email_|torch_)/;

/** Whether an absolute Python import that matches no file is one of the author's own modules and not a package. */
export function isUnshippedModule(
  { skill, graph }: IntegrityFacts,
  file: TextFile,
  { specifier }: ScriptImport,
): boolean {
  const [top = ""] = specifier.split(".", 1);
  const name = packageOfImport("python", specifier);
  if (name === null || declaredPackages(skill).some((declared) => samePackage(declared, name))) return false;
  const isNamedAsFile = graph.references.some(
    ({ path, form }) => form !== "import" && `/${path}`.endsWith(`/${top}.py`),
  );
  return isNamedAsFile || (HOMEMADE.test(top) && !PUBLISHED.test(top) && file.path !== `${top}.py`);
}
