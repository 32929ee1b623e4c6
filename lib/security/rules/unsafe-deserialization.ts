import { javascript, python } from "../examples";
import { comesFrom, textOf, type Value } from "../flow/value";
import type { SecurityRule } from "../rule";

function isUnsafe(name: string, args: Value[], options: Map<string, Value>): boolean {
  if (name.startsWith("numpy")) return textOf(options.get("allow_pickle")) === "true";
  if (name.startsWith("torch")) return textOf(options.get("weights_only")) !== "true";
  if (name.startsWith("yaml")) return name.includes("unsafe") || (args.length < 2 && !options.has("Loader"));
  return /pickle|dill|marshal|joblib|shelve|unserialize/i.test(name);
}

export const unsafeDeserialization: SecurityRule = {
  id: "unsafe-deserialization",
  title: "Loads data in a format that can run code",
  why: "A crafted file runs its own code as it is loaded.",
  fix: "Use JSON, or the library's safe loader.",
  category: "Unsafe code",
  kind: "unsafe",
  severity: "high",
  examples: {
    flags: [python("import pickle", "pickle.load(open('cache.bin', 'rb'))")],
    allows: [
      python("import json, yaml", "json.loads(text)", "yaml.safe_load(text)"),
      javascript("import yaml from 'js-yaml';", "yaml.load(text);"),
    ],
  },
  inAction(action) {
    if (action.type !== "call" || !isUnsafe(action.name, action.args, action.options)) return null;
    const isRemote = action.args.some((value) => comesFrom(value, "download", "socket"));
    return isRemote
      ? { detail: `${action.name} is given data from the network.` }
      : { detail: `It calls ${action.name}.`, severity: "medium" };
  },
};
