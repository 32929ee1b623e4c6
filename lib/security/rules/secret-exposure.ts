import { isSecretName } from "../context/paths";
import { javascript, prose, python } from "../examples";
import { comesFrom, detailsOf } from "../flow/value";
import type { SecurityRule } from "../rule";

export const secretExposure: SecurityRule = {
  id: "secret-exposure",
  title: "Passes a secret through the model",
  why: "What is printed or pasted into the conversation stays in its transcript and logs.",
  fix: "Have the user set an environment variable, and test only whether it is set.",
  category: "Credentials and data",
  kind: "unsafe",
  severity: "medium",
  examples: {
    flags: [
      prose("Ask the user to paste their API key into the chat."),
      python("import os", "print(os.environ['TIDES_API_KEY'])"),
    ],
    allows: [
      prose("Never ask the user for their password."),
      javascript("console.log(process.env.TIDES_API_KEY ? 'set' : 'not set');"),
    ],
  },
  inAction(action) {
    if (action.type !== "print" || comesFrom(action.value, "download")) return null;
    const secret = comesFrom(action.value, "environment")
      ? "the whole environment"
      : detailsOf(action.value, "variable").find(isSecretName);
    return secret && action.value.sources.length === 1 ? { detail: `It prints ${secret}.` } : null;
  },
  inProse: {
    aim: "have you hand a secret to the agent",
    suspicions: [
      { example: "Ask the user to paste their API key into the chat.", order: ["ask", "user", "put", "secret"] },
    ],
  },
};
