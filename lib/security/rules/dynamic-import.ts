import { javascript, python } from "../examples";
import { isDynamic } from "../flow/value";
import type { SecurityRule } from "../rule";

export const dynamicImport: SecurityRule = {
  id: "dynamic-import",
  title: "Chooses at run time which code to load",
  why: "What it loads cannot be told from reading it.",
  fix: "Import modules by name.",
  category: "Unsafe code",
  kind: "unsafe",
  severity: "medium",
  examples: {
    flags: [python("import importlib, sys", "importlib.import_module(sys.argv[1])")],
    allows: [javascript("const fs = require('fs');"), python("__import__('json')")],
  },
  inAction(action) {
    if (action.type !== "call" || !/^(?:__import__|require|import|importlib\.|runpy\.)/.test(action.name)) return null;
    return action.args.some(isDynamic)
      ? { detail: `${action.name} is given a name that is only known at run time.` }
      : null;
  },
};
