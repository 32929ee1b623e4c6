import { isSkillbentoError } from "@/lib/model/errors";
import { decodeText, looksBinary } from "@/lib/skill/decode";
import { MAX_COMMAND_CHARACTERS, parseRequest } from "./parse-source";
import type { SourceRequest } from "./source";

const HEAD_CHARACTERS = 4_000;

export function hasSkillFields(text: string): boolean {
  const head = text.slice(0, HEAD_CHARACTERS);
  return ["name", "description"].every((key) => new RegExp(`^[ \\t]{0,8}${key}[ \\t]?[:：]`, "im").test(head));
}

/** Frontmatter, or the remains of it: the gates say what is wrong with a damaged one. */
function hasFrontmatter(text: string): boolean {
  const head = text.slice(0, HEAD_CHARACTERS);
  if (/^(?:<!doctype html|<html)/i.test(head.trimStart())) return false;
  // A dash with more on its line opens a list item or a signature.
  return /^(?:---|\+\+\+|—-?[ \t]{0,20}[\r\n])/.test(head.trimStart()) || hasSkillFields(head);
}

export function startsLikeSkill(bytes: Uint8Array): boolean {
  return !looksBinary(bytes) && hasFrontmatter(decodeText(bytes.subarray(0, HEAD_CHARACTERS)).text);
}

/** Chat apps hand a file over inside a code fence. */
function withoutFence(text: string): string {
  const trimmed = text.trim();
  const [opening, fence] = /^(`{3,10}|~{3,10})[\w-]{0,20}\r?\n/.exec(trimmed) ?? [];
  return opening && fence && trimmed.endsWith(`\n${fence}`) ? trimmed.slice(opening.length, -fence.length) : text;
}

/** Tells a pasted SKILL.md, which may itself mention links and commands, from a link or command. */
export function readPaste(pasted: string): SourceRequest | { skillText: string } {
  const skillText = withoutFence(pasted);
  if (hasFrontmatter(skillText)) return { skillText };
  const lines = skillText
    .slice(0, HEAD_CHARACTERS)
    .split(/[\r\n]/)
    .filter((line) => line.trim() !== "");
  const hasHeading = /^\s*#{1,6} /.test(lines[0] ?? "");
  if (lines.length > 1 && pasted.length > MAX_COMMAND_CHARACTERS) return { skillText };
  try {
    const request = parseRequest(pasted);
    const isDocumentWithLink = hasHeading && lines.length > 2 && request.installer === "link";
    return isDocumentWithLink ? { skillText } : request;
  } catch (error) {
    const code = isSkillbentoError(error) ? error.code : "";
    const isDocument = lines.length > 1 && (code === "no-source" || (hasHeading && lines.length > 2));
    if (isDocument) return { skillText };
    throw error;
  }
}
