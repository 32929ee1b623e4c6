import type { FunctionalCategory } from "@/lib/model/functional";

export interface Task {
  category: FunctionalCategory;
  source: "evals" | "generated";
  prompt: string;
  /** Statements that a grader can check against the transcript. The agent never sees them. */
  expectations: string[];
  /** Put in the working folder first. */
  files: { path: string; text: string }[];
  /** Inputs that the task names and the report does not hold. */
  missingFiles: string[];
}

export const TASK_LIMITS = { promptCharacters: 4_000, expectations: 10, expectationCharacters: 3_000, files: 10 };
