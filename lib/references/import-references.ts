import type { TextFile } from "@/lib/skill/parsed-skill";
import { languageOf } from "@/lib/skill/scripts/languages";
import { javascriptModuleFiles, pythonModuleFiles } from "@/lib/skill/scripts/local-modules";
import type { FileIndex } from "./file-index";
import { NO_WORDING, type Reference } from "./reference";

const PYTHON_IMPORT = /^[ \t]*(?:from ([\w.]+) import (?:\(([^()]*)\)|(.*))|import (.*))/gm;
const JAVASCRIPT_IMPORT = /\b(?:from|import|require)[ (]{0,2}["'](\.[^"'\n]*)["']/g;

/** `from a import b` may name the module `a.b`. */
function pythonModulesOf([, from, wrapped, listed, plain]: RegExpExecArray): string[] {
  const names = (wrapped ?? listed ?? plain ?? "").split(",").flatMap((part) => /^\s*([\w.]+)/.exec(part)?.[1] ?? []);
  if (from === undefined) return names;
  return [from, ...names.map((name) => (from.endsWith(".") ? from + name : `${from}.${name}`))];
}

/** The skill's own files that a script imports, or that a document's sample code does. */
export function importReferences({ path: file, text }: TextFile, index: FileIndex): Reference[] {
  const language = languageOf(file, text);
  const isJavaScript = language === "javascript" || language === "typescript" || language === "tsx";
  let [line, counted] = [1, 0];
  return [...text.matchAll(isJavaScript ? JAVASCRIPT_IMPORT : PYTHON_IMPORT)].flatMap((match) => {
    line += text.slice(counted, match.index).split("\n").length - 1;
    counted = match.index;
    return (isJavaScript ? [match[1] ?? ""] : pythonModulesOf(match)).flatMap((written): Reference[] => {
      const paths = (isJavaScript ? javascriptModuleFiles : pythonModuleFiles)(written, file, index.paths);
      if (paths.length === 0) return [];
      const target = { kind: "bundled", paths, isExact: true } as const;
      return [
        {
          file,
          line,
          column: 0,
          written,
          path: written,
          rest: written,
          form: "import",
          wording: NO_WORDING,
          anchor: "none",
          target,
        },
      ];
    });
  });
}
