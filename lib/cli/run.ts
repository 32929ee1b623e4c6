import { setFlagsFromString } from "node:v8";
import { CommanderError } from "commander";
import { printable, printableJson } from "@/lib/export/printable";
import { isSkillbentoError, messageOf, type SkillbentoError } from "@/lib/model/errors";
import { EXIT, type ExitCode } from "./exit-codes";
import { note, print } from "./output";
import { createProgram } from "./program";
import { SHORT_RUN_FLAGS } from "./v8-flags";

const CHOICES_SHOWN = 20;

function choiceLines({ details }: SkillbentoError): string[] {
  const skills = Array.isArray(details.skills) ? (details.skills as { name: string; path: string }[]) : [];
  if (skills.length === 0) return [];
  return [
    ...skills
      .slice(0, CHOICES_SHOWN)
      .map(({ name, path }) => `  - ${printable(path === name ? name : `${name} (${path || "."})`)}`),
    ...(skills.length > CHOICES_SHOWN ? [`  and ${skills.length - CHOICES_SHOWN} more`] : []),
    "Name one with --skill, or check them all with `skillbento audit`.",
  ];
}

async function reportFailure(error: unknown, wantsJson: boolean): Promise<void> {
  const known = isSkillbentoError(error) ? error : undefined;
  const message = known?.message ?? `Unexpected failure: ${messageOf(error)}`;
  note(`skillbento: ${printable(message)}`, ...(known ? choiceLines(known) : []));
  if (wantsJson)
    await print(printableJson({ error: { code: known?.code ?? "internal", message, ...known?.details } }, 2));
}

/** Returns the exit code and never ends the process, so that piped output is always written in full. */
export async function run(words: string[]): Promise<ExitCode> {
  let exitCode: ExitCode = EXIT.passed;
  let wantsJson = false;
  const program = createProgram((code) => (exitCode = code)).hook("preAction", (_program, command) => {
    wantsJson = command.opts().format === "json";
    if (command.name() !== "serve") for (const flag of SHORT_RUN_FLAGS) setFlagsFromString(flag);
  });
  try {
    await program.parseAsync(words, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.passed : EXIT.couldNotRun;
    await reportFailure(error, wantsJson);
    return EXIT.couldNotRun;
  }
}
