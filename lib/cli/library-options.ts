import type { Command } from "commander";
import { messageOf } from "@/lib/model/errors";
import type { AuditFlags, EvaluationFlags } from "./flags";
import { createProgram } from "./program";
import { usageError } from "./user-files";

/** These say how a result is shown, and the library returns it. */
const FOR_OUTPUT = ["format", "verbose", "open", "github"] as const;

type AsOptions<Flags> = Partial<Omit<Flags, (typeof FOR_OUTPUT)[number] | "policy" | "prompt">> & {
  /** What an enterprise allows. An empty list allows nothing. */
  policy?: ("shell" | "files" | "network" | "scripts")[];
  prompt?: string | string[];
};

export type CompareOptions = AsOptions<EvaluationFlags>;
export type CheckOptions = CompareOptions & { skill?: string; here?: boolean };
export type AuditOptions = AsOptions<AuditFlags>;

function wordsFor(command: Command, name: string, value: unknown): string[] {
  const named = command.options.filter((option) => option.attributeName() === name);
  const [option] = named;
  if (!option || FOR_OUTPUT.some((other) => other === name)) {
    throw usageError(`${command.name()}() has no option "${name}". Options are the command's flags in camel case.`);
  }
  if (option.required) {
    const values = name === "policy" && Array.isArray(value) ? [value.join() || "none"] : [value].flat();
    return values.map((each) => `${option.long}=${String(each)}`);
  }
  if (typeof value !== "boolean") throw usageError(`The option "${name}" must be true or false.`);
  return named.flatMap(({ negate, long = "" }) => (negate === value ? [] : long));
}

/** Options go through the command's own parser, so that they are checked and completed exactly as its flags are. */
export function flagsFrom<Flags>(commandName: string, options: object): Flags {
  const command = createProgram(() => undefined).commands.find((each) => each.name() === commandName) as Command;
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const words = given.flatMap(([name, value]) => wordsFor(command, name, value));
  try {
    command.configureOutput({ writeErr: () => undefined }).parseOptions(words);
  } catch (error) {
    throw usageError(messageOf(error).replace(/^error: option/, "The option"));
  }
  return command.opts() as Flags;
}
