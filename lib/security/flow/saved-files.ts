import { tidyPath } from "../context/paths";
import type { Action } from "../facts";
import { detailsOf, sourcesOf, spellingsOf, UNKNOWN, type Value } from "./value";

function nameOf(path: string): string | null {
  const name = tidyPath(path).split("/").at(-1) ?? "";
  return name.replaceAll(UNKNOWN, "").length > 0 && !/^[.*~]+$/.test(name) ? name : null;
}

/** What went into an unknown path names the file only where the path itself does not. */
const namesOf = (path: Value): string[] => (path.texts.some(nameOf) ? path.texts : spellingsOf(path));

/**
 * Carries values through files: what one step saves under a name, a later step reads, runs or sends. Scripts share
 * their files, so a payload split over two of them is still followed; each document stands alone.
 */
export function followSavedFiles(actions: Action[]): void {
  const saved = new Map<string, Value>();
  const keyOf = ({ place }: Action, path: string): string =>
    `${place.setting === "script" ? "" : place.file}\n${nameOf(path) ?? ""}`;

  function withSaved(action: Action, value: Value): Value {
    const earlier = detailsOf(value, "file").flatMap((path) => saved.get(keyOf(action, path)) ?? []);
    return earlier.length === 0 ? value : { ...value, sources: sourcesOf([value, ...earlier]) };
  }

  for (const action of actions) {
    if (action.type !== "write" || action.content.sources.length === 0) continue;
    action.content = withSaved(action, action.content);
    for (const key of namesOf(action.path)
      .filter(nameOf)
      .map((path) => keyOf(action, path))) {
      saved.set(key, { ...action.content, sources: sourcesOf([action.content, saved.get(key) ?? action.content]) });
    }
  }
  for (const action of saved.size > 0 ? actions : []) {
    if (action.type === "interpret") action.code = withSaved(action, action.code);
    else if (action.type === "request") action.data = withSaved(action, action.data);
  }
}
