import { readFile } from "node:fs/promises";
import { messageOf, SkillbentoError } from "@/lib/model/errors";
import { decodeText } from "@/lib/skill/decode";

export function usageError(message: string): SkillbentoError {
  return new SkillbentoError("invalid-request", 400, message);
}

/** A file that an option names, in any usual encoding: PowerShell's `>` writes UTF-16. */
export async function readUserFile(option: string, file: string): Promise<string> {
  try {
    return decodeText(await readFile(file)).text.replace(/^\uFEFF/, "");
  } catch (error) {
    throw usageError(`The file given to ${option} cannot be read: ${messageOf(error)}`);
  }
}

export function parseUserJson(option: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw usageError(`The file given to ${option} is not valid JSON: ${messageOf(error)}`);
  }
}
