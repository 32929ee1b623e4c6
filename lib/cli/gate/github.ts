import { appendFile } from "node:fs/promises";
import { printable } from "@/lib/export/printable";
import { onDisk, type Problem } from "@/lib/export/problems";
import type { CollectionRow } from "@/lib/model/collection";
import { messageOf } from "@/lib/model/errors";
import type { EvaluationFlags } from "../flags";
import { note, print } from "../output";
import { joinPaths } from "../places";
import type { Outcome } from "./outcome";

function escapeMessage(text: string): string {
  return printable(text).replaceAll("%", "%25");
}

function escapeProperty(text: string): string {
  return escapeMessage(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
}

function annotation(level: string, file: string, line: number, title: string, message: string): string {
  return `::${level} file=${escapeProperty(file)},line=${line},title=${escapeProperty(title)}::${escapeMessage(message)}`;
}

/** Errors first, since GitHub shows only the first few. Notes and what the baseline knows would be noise in a diff. */
function annotationsOf(rows: CollectionRow[], outcomes: Outcome[]): string[] {
  const ofLevel = (level: Problem["level"]): string[] =>
    outcomes.flatMap(({ folder, problems }) =>
      problems
        .filter((problem) => problem.level === level && !problem.isKnown)
        .map(onDisk)
        .map(({ file, line, title, message, fix }) =>
          annotation(level, joinPaths(folder, file), line, title, `${message} ${fix}`),
        ),
    );
  const shortfalls = outcomes.flatMap(({ name, folder, mainFile, shortfalls }) =>
    shortfalls.map((text) => annotation("error", joinPaths(folder, mainFile), 1, name, text)),
  );
  const unchecked = rows.flatMap(({ name, error }) =>
    error ? [`::error title=${escapeProperty(name)}::${escapeMessage(error.message)}`] : [],
  );
  return [...ofLevel("error"), ...shortfalls, ...unchecked, ...ofLevel("warning")];
}

/** Workflow commands and the summary file need no token, so both work on a pull request from a fork. */
export async function reportToGithub(
  flags: EvaluationFlags,
  rows: CollectionRow[],
  outcomes: Outcome[],
): Promise<void> {
  const { GITHUB_ACTIONS, GITHUB_STEP_SUMMARY } = process.env;
  if (!flags.github) return;
  const annotations = GITHUB_ACTIONS === "true" ? annotationsOf(rows, outcomes) : [];
  // The runner reads both streams, and stdout must stay valid JSON or Markdown.
  if (flags.format !== "text") note(...annotations);
  else if (annotations.length > 0) await print(annotations);

  if (!GITHUB_STEP_SUMMARY) return;
  const { jobSummary } = await import("./job-summary");
  await appendFile(GITHUB_STEP_SUMMARY, jobSummary(rows, outcomes)).catch((error: unknown) =>
    note(`skillbento: The job summary could not be written: ${messageOf(error)}`),
  );
}
