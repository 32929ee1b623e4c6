/** Names come from a stranger's files, and people paste these commands into a shell. */
const SAFE_NAME = /^[\p{L}\p{N}][\p{L}\p{N} ._:-]{0,99}$/u;

/** Undefined when a word cannot be written so that every common shell reads it as plain text. */
export function shellCommand(...words: string[]): string | undefined {
  if (words.some((word) => /['‘’‚‛"\\&|<>^\p{Cc}\p{Cf}]/u.test(word))) return undefined;
  return words.map((word) => (/^\w[\w@%+=:./#-]*$|^--?[a-z-]+$/.test(word) ? word : `'${word}'`)).join(" ");
}

export function skillsAddCommand(target: string, name?: string): string | undefined {
  return shellCommand("npx", "skills", "add", target, ...(name && SAFE_NAME.test(name) ? ["--skill", name] : []));
}

/** Through UTF-8 first, because `encodeURIComponent` throws on half a surrogate pair. */
export function encodeSegment(segment: string): string {
  return encodeURIComponent(Buffer.from(segment).toString()).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
}

export function encodePath(path: string): string {
  return path.split("/").map(encodeSegment).join("/");
}
