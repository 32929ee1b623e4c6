import { posix } from "node:path";
import { isMarkdownPath, type TextFile } from "@/lib/skill/parsed-skill";

/** A name such as `rotate_pdf` or `deploy-check`, which no sentence would hold by chance. */
const COMPOUND = /\w[-_]\w|[a-z][A-Z]/;
const PLAIN_NAME = /^[\w.-]+$/;

/**
 * Those of `paths` that a file names in some other way than by a path: without the extension, or by a name that
 * holds spaces. An everyday word counts only in quotes or backticks, or after a slash.
 */
export function namedInWords({ path: from, text }: TextFile, paths: string[]): string[] {
  if (paths.length === 0) return [];
  const words = new Set(text.match(/[\w-]+/g));
  const marked = new Set(
    text.match(isMarkdownPath(from) ? /(?<=[`/])[\w-]+(?=[`\s)])/g : /(?<=["'`/])[\w-]+(?=["'`])/g),
  );
  return paths.filter((path) => {
    const name = posix.basename(path);
    if (!PLAIN_NAME.test(name)) return text.includes(name) || text.includes(name.replaceAll(" ", "%20"));
    const stem = posix.basename(name, posix.extname(name));
    return words.has(name) || (COMPOUND.test(stem) ? words : marked).has(stem);
  });
}
