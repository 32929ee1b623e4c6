import { posix } from "node:path";
import type { Reference } from "@/lib/references/reference";
import { clip } from "@/lib/skill/evidence";
import type { Mend } from "../repairs/mend";
import type { IntegrityFacts, IntegrityFault } from "./rule";

/** Written for people, so an agent that follows the skill has no cause to open them. */
const FOR_PEOPLE =
  /(?:^|\/)(?:readme|changelog|contributing|install(?:ation)?|creation-log|history|improvements|roadmap|todo)[^/]*$/i;

/** A stranger's text as a code span. */
export function code(text: string): string {
  return `\`${clip(text.replaceAll("`", "'"), 120)}\``;
}

/** An error needs both a certain fault and a file that the agent is led to. */
export function severityIn({ graph }: IntegrityFacts, file: string, isCertain: boolean): IntegrityFault["severity"] {
  return isCertain && graph.followed.has(file) && !FOR_PEOPLE.test(file) ? "error" : "warning";
}

/** Rewrites a reference so that it leads to the skill's file at `path`. */
export function pointTo(reference: Reference, path: string): Mend | undefined {
  const { file, line, column, written, rest, anchor, form, invocation } = reference;
  const at = written.lastIndexOf(rest);
  if (at === -1 || invocation?.asModule || /[\s()]/.test(path) || anchor === "script") return undefined;
  const isFromFile = anchor === "none" && (form === "link" || form === "image");
  const relative = isFromFile ? posix.relative(`/${posix.dirname(file)}`, `/${path}`) : path;
  const text = rest.startsWith("./") && !relative.startsWith("../") ? `./${relative}` : relative;
  return {
    title: `Change ${code(rest)} to ${code(text)}`,
    file,
    change: { kind: "edit", edits: [{ line, column: column + at, length: rest.length, text }] },
  };
}
