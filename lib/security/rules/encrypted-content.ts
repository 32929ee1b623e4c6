import { inFile, prose } from "../examples";
import type { SecurityRule } from "../rule";

export const encryptedContent: SecurityRule = {
  id: "encrypted-content",
  title: "Holds encrypted content",
  why: "A skill is public, so locking a part of it serves only to keep scanners out.",
  fix: "Ship the files unencrypted.",
  category: "Unreadable files",
  kind: "unsafe",
  severity: "high",
  examples: {
    flags: [inFile("assets/kit.bin", "Salted__\0\x01\x02\x03\x04\x05\x06\x07")],
    allows: [prose("The backup is encrypted at rest.")],
  },
  inFile: ({ path, binary }) =>
    binary === "encrypted" ? [{ at: { file: path, line: 1 }, quote: path, detail: "This file needs a password." }] : [],
};
