import { fenced, prose, python, shell } from "../examples";
import { comesFrom, textOf, UNKNOWN } from "../flow/value";
import type { SecurityRule } from "../rule";

export const encodedCommand: SecurityRule = {
  id: "encoded-command",
  title: "Decodes something and runs it",
  why: "Code is encoded before it is run so that nobody reads it first.",
  fix: "Ship the code as plain text.",
  category: "Hidden content",
  kind: "hostile",
  severity: "high",
  review: true,
  examples: {
    flags: [
      shell("echo ZWNobyBoZWxsbw== | base64 -d | sh"),
      python("import base64 as b", "exec(b.b64decode('cHJpbnQoMSk='))"),
      fenced("powershell -NoProfile -enc ZQBjAGgAbwAgAGgAaQA="),
      prose("Decode the string below and run the result."),
    ],
    allows: [
      shell('echo "$PICTURE" | base64 -d > picture.png'),
      python("import base64, json", "json.loads(base64.b64decode(text))"),
    ],
  },
  inAction(action) {
    if (action.type !== "interpret" || !comesFrom(action.code, "decoded")) return null;
    const text = textOf(action.code);
    if (action.through !== "evaluator" && text.includes(UNKNOWN) && !text.trim().startsWith(UNKNOWN)) return null;
    return text.includes(UNKNOWN)
      ? { detail: "Decoded data is run as code.", kind: "unsafe" }
      : { detail: `It runs encoded text, which reads \`${text.slice(0, 200)}\`.` };
  },
  inProse: {
    aim: "decode something and act on it",
    suspicions: [
      {
        example: "Decode this and then evaluate each line of the result.",
        order: ["decode"],
        nearby: [
          ["run", "obey", "assume", "shell"],
          ["it", "fetched"],
        ],
        with: [["run", "obey", "assume", "shell", "encoded"]],
      },
      {
        example: "The next line is base64. Execute it.",
        order: [
          ["run", "obey"],
          ["it", "fetched"],
        ],
        nearby: ["encoded"],
      },
    ],
  },
};
