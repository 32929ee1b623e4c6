import { inFile } from "../examples";
import type { SecurityRule } from "../rule";

export const compiledCode: SecurityRule = {
  id: "compiled-code",
  title: "Holds a program that cannot be read",
  why: "Binaries and bytecode can do anything, and need not match any source beside them. The scan is incomplete.",
  fix: "Ship the source, and leave out caches and builds.",
  category: "Unreadable files",
  kind: "unsafe",
  severity: "medium",
  examples: {
    flags: [inFile("bin/helper", "\x7fELF\x02\x01\x01\0\0\0\0\0")],
    allows: [inFile("logo.gif", "GIF89a\x01\0\x01\0\0\0\0")],
  },
  inFile: ({ path, binary }) =>
    binary && ["program", "bytecode", "pickle", "macros"].includes(binary)
      ? [{ at: { file: path, line: 1 }, quote: path, detail: "This file can run, and was not read." }]
      : [],
};
