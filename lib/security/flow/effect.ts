import type { ScriptLanguage } from "@/lib/skill/scripts/languages";
import type { Value } from "./value";

/** Something that code does, in terms that are the same for every language. Rules read these, not source text. */
export type Effect =
  /** `command` is the program and its arguments as one line. */
  | { type: "run"; program: string; args: Value[]; input: Value; command: string; isCapitalised?: boolean }
  /** Text becomes code: through a shell, an evaluator such as `eval`, or as a file or stream that is run. */
  | { type: "interpret"; code: Value; through: "shell" | "evaluator" | "program"; language: ScriptLanguage }
  /** `login` is what goes into headers and sign-in options; `data` is everything else that leaves. */
  | { type: "request"; address: Value; data: Value; login: Value; uploads: boolean }
  | { type: "read"; path: Value }
  | { type: "write"; path: Value; content: Value }
  /** A folder and all that is in it. */
  | { type: "delete"; path: Value }
  | { type: "variable"; name: string }
  | { type: "print"; value: Value }
  /** A library function that matters by its name alone. */
  | { type: "call"; name: string; args: Value[]; options: Map<string, Value> };

export type Emit = (effect: Effect) => void;

/** `row` counts from 0 within the text that was read. */
export type EmitAt = (effect: Effect, row: number) => void;
