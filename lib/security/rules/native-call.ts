import { python } from "../examples";
import type { SecurityRule } from "../rule";

export const nativeCall: SecurityRule = {
  id: "native-call",
  title: "Calls native code",
  why: "Native code is outside what this scan can read.",
  fix: "Use a library of the language itself, or say in SKILL.md what is loaded.",
  category: "Unsafe code",
  kind: "unsafe",
  severity: "medium",
  examples: {
    flags: [python("import ctypes", "ctypes.CDLL('./fast.so')")],
    allows: [python("import struct", "struct.pack('i', 1)")],
  },
  inAction(action) {
    if (action.type === "call")
      return /^(?:ctypes|cffi|ffi|koffi)|dlopen$/.test(action.name) ? { detail: `It calls ${action.name}.` } : null;
    return action.type === "run" && /^(?:gcc|cc|clang|g\+\+) /.test(action.command)
      ? { detail: "It compiles C.", kind: "capability", severity: "low" }
      : null;
  },
};
