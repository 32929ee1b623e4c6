import type { Location } from "@/lib/model/finding";

/** A link that the editor follows by itself, as no page holds a draft's lines. */
export function linkToLine({ file, line }: Location): string {
  return `#L${line}:${encodeURIComponent(file)}`;
}

export function lineLinkedFrom(element: Element): Location | null {
  const [, line, file] = /^#L(\d+):(.+)$/.exec(element.closest("a")?.getAttribute("href") ?? "") ?? [];
  return file ? { file: decodeURIComponent(file), line: Number(line) } : null;
}
