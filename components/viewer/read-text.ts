import { readBento } from "@/lib/bento/read-bento";
import type { ReadBento } from "@/lib/bento/schema";
import { messageOf, SkillbentoError } from "@/lib/model/errors";

/** Reads Bento JSON as people come by it: bare, in the code fence of a chat reply, or inside a full JSON export. */
export function readBentoText(text: string): ReadBento {
  const trimmed = text.trim();
  const isFenced = trimmed.startsWith("```") && trimmed.endsWith("```");
  const value = parse(isFenced ? trimmed.slice(trimmed.indexOf("\n") + 1, -3) : trimmed);
  const isExport = typeof value === "object" && value !== null && "bento" in value && !("blocks" in value);
  return readBento(isExport ? value.bento : value);
}

function parse(json: string): unknown {
  if (json === "")
    throw new SkillbentoError("invalid-bento", 422, "There is nothing to show. Paste or drop Bento JSON.");
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new SkillbentoError("invalid-bento", 422, `This is not valid JSON: ${messageOf(error)}`);
  }
}
