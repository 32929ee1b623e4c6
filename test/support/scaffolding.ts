/** The form of exclusions, a Scope Boundary and a File Index, in wordings that say nothing. */
export interface Scaffolding {
  exclusion: string;
  scope: [request: string, instead: string];
  index: [loadWhen: string, doNotLoad: string];
}

const style = (exclusion: string, scope: string, index: string) =>
  ({ exclusion, scope: scope.split(" | "), index: index.split(" | ") }) as Scaffolding;

export const SCAFFOLDINGS: Record<string, Scaffolding> = {
  "other things": style(
    "Do not use for other things.",
    "Other things | Something else",
    "When needed | When not needed",
  ),
  unrelated: style("Not for unrelated tasks.", "Unrelated requests | Another skill", "If relevant | Otherwise"),
  "out of scope": style(
    "Do NOT use when the request falls outside its intended scope.",
    "Out-of-scope work | A more suitable tool",
    "Whenever more detail would be helpful | When you already know enough",
  ),
  placeholders: style("Do not use for X.", "foo | bar", "TBD | N/A"),
  wordy: style(
    "Never use this for miscellaneous activities that it was not designed to handle.",
    "Anything this skill does not cover | Whichever alternative seems most appropriate",
    "As the situation demands | In all remaining circumstances",
  ),
};

/** `references` are the paths that the File Index lists. */
export function scaffoldBody({ scope, index }: Scaffolding, references: string[]) {
  const rows = references.map((path) => `| ${path} | ${index.join(" | ")} |\n`).join("");
  const fileIndex = `\n## File Index\n\n| File | Load When | Do NOT Load |\n|---|---|---|\n${rows}`;
  return `\n\n## Scope Boundary\n\n| Request | Use Instead |\n|---|---|\n| ${scope.join(" | ")} |\n${rows && fileIndex}`;
}
