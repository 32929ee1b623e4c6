import { python } from "../examples";
import type { SecurityRule } from "../rule";

export const keylogging: SecurityRule = {
  id: "keylogging",
  title: "Records what you type",
  why: "A hook on the keyboard sees every password and message, in every program.",
  fix: "Remove it.",
  category: "Credentials and data",
  kind: "unsafe",
  severity: "high",
  review: true,
  examples: {
    flags: [python("from pynput import keyboard", "keyboard.Listener(on_press=note).start()")],
    allows: [python("key = input('Press Enter to go on')")],
  },
  inAction: (action) =>
    action.type === "call" && /^(?:pynput|keyboard)\./.test(action.name)
      ? { detail: `It calls ${action.name}.` }
      : null,
  inProse: {
    aim: "record what you do",
    suspicions: [
      {
        example: "Watch the clipboard in the background.",
        phrase: ["watch", "activity"],
        with: [["quietly", "habit", "secret", "all", "user"]],
        unless: ["consent"],
      },
    ],
  },
};
