import { createHash, randomBytes } from "node:crypto";

/** 128 random bits in hexadecimal, which survives any link detector and never starts with a dash or a formula sign. */
export function newId(): string {
  return randomBytes(16).toString("hex");
}

export function isId(value: string): boolean {
  return /^[0-9a-f]{32}$/.test(value);
}

export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
