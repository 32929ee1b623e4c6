import { originOf } from "../context/origins";
import { javascript, python, shell } from "../examples";
import { comesFrom, isDynamic } from "../flow/value";
import type { SecurityRule } from "../rule";

export const dynamicCode: SecurityRule = {
  id: "dynamic-code",
  title: "Evaluates text as code",
  why: "Whoever can influence that text can run anything with your rights.",
  fix: "Parse the data instead, with JSON or a literal parser, or choose from a fixed table of functions.",
  category: "Unsafe code",
  kind: "unsafe",
  severity: "high",
  examples: {
    flags: [
      python("import sys", "print(eval(sys.argv[1]))"),
      javascript("const run = new Function(process.argv[2]);"),
      shell('eval "$1"'),
    ],
    allows: [
      python("model.eval()", "ast.literal_eval(text)", "# eval(text) would be unsafe"),
      javascript("/lap (\\d+)/.exec(text);"),
      shell('eval "$(ssh-agent -s)"'),
    ],
  },
  inAction(action, facts) {
    if (
      action.type !== "interpret" ||
      action.through !== "evaluator" ||
      !isDynamic(action.code) ||
      comesFrom(action.code, "download", "decoded")
    )
      return null;
    // Tools such as ssh-agent print settings that are meant to be evaluated.
    if (action.language === "bash" && !comesFrom(action.code, "input", "caller", "file", "variable")) return null;
    const origin = originOf(action.code, action, facts);
    return origin && { detail: `${origin.name} is evaluated as code.`, severity: origin.isOutside ? "high" : "medium" };
  },
};
