import { appendFile } from "node:fs/promises";
import { printable } from "@/lib/export/printable";
import { onDisk, problemText, type Problem } from "@/lib/export/problems";
import { messageOf } from "@/lib/model/errors";
import type { EvaluationFlags } from "../flags";
import { note, print } from "../output";
import { joinPaths } from "../places";
import type { ClosingLine } from "./closing-line";
import { otherFailuresOf } from "./outcome";
import type { RunResult } from "./result";

function escapeMessage(text: string): string {
  return printable(text).replaceAll("%", "%25");
}

function escapeProperty(text: string): string {
  return escapeMessage(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
}

function annotation(level: string, file: string, line: number, title: string, message: string): string {
  return `::${level} file=${escapeProperty(file)},line=${line},title=${escapeProperty(title)}::${escapeMessage(message)}`;
}

/** Notes and what the baseline knows would be noise in a diff. */
function commandFor({ fails, accepted, isKnown, level }: Problem): string | undefined {
  if (fails) return "error";
  if (accepted) return "notice";
  return isKnown || level === "note" ? undefined : level;
}

/** Errors first, since GitHub shows only the first few. */
function annotationsOf({ rows, outcomes, removals }: RunResult): string[] {
  const ofKind = (command: string): string[] =>
    [...outcomes, { folder: "", problems: removals }].flatMap(({ folder, problems }) =>
      problems
        .filter((problem) => commandFor(problem) === command)
        .map(onDisk)
        .map((problem) =>
          annotation(command, joinPaths(folder, problem.file), problem.line, problem.title, problemText(problem)),
        ),
    );
  const unplaced = outcomes.flatMap((outcome) =>
    otherFailuresOf(outcome).map((text) =>
      annotation("error", joinPaths(outcome.folder, outcome.subject.mainFile), 1, outcome.name, text),
    ),
  );
  const unchecked = rows.flatMap(({ name, error }) =>
    error ? [`::error title=${escapeProperty(name)}::${escapeMessage(error.message)}`] : [],
  );
  return [...ofKind("error"), ...unplaced, ...unchecked, ...ofKind("warning"), ...ofKind("notice")];
}

/** Workflow commands and the summary file need no token, so both work on a pull request from a fork. */
export async function reportToGithub(flags: EvaluationFlags, result: RunResult, closing: ClosingLine): Promise<void> {
  const { GITHUB_ACTIONS, GITHUB_STEP_SUMMARY } = process.env;
  const annotations = GITHUB_ACTIONS === "true" ? annotationsOf(result) : [];
  // The runner reads both streams, and stdout must stay valid JSON or Markdown.
  if (flags.format !== "text") note(...annotations);
  else if (annotations.length > 0) await print(annotations);

  if (!GITHUB_STEP_SUMMARY) return;
  const { jobSummary } = await import("./job-summary");
  await appendFile(GITHUB_STEP_SUMMARY, jobSummary(result, closing)).catch((error: unknown) =>
    note(`skillbento: The job summary could not be written: ${messageOf(error)}`),
  );
}
