import { markdownLanguage } from "@codemirror/lang-markdown";
import { yaml, yamlFrontmatter } from "@codemirror/lang-yaml";
import { StreamLanguage } from "@codemirror/language";
import { javascript, json, typescript } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";
import { shell } from "@codemirror/legacy-modes/mode/shell";
import type { Extension } from "@codemirror/state";

// The stream modes only colour, and are a tenth of the size of the full grammars.
const LANGUAGES: [path: RegExp, language: () => Extension][] = [
  [/\.mdx?$/i, () => yamlFrontmatter({ content: markdownLanguage })],
  [/\.ya?ml$/i, yaml],
  [/\.py$/i, () => StreamLanguage.define(python)],
  [/\.(?:ba|z)?sh$/i, () => StreamLanguage.define(shell)],
  [/\.[cm]?js$/i, () => StreamLanguage.define(javascript)],
  [/\.[cm]?ts$/i, () => StreamLanguage.define(typescript)],
  [/\.json$/i, () => StreamLanguage.define(json)],
];

export function languageFor(path: string): Extension {
  return LANGUAGES.find(([pattern]) => pattern.test(path))?.[1]() ?? [];
}
