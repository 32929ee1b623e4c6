import { sandboxProblem } from "@/lib/llm/sandbox/sandbox";

const problem = await sandboxProblem();
if (problem) console.warn(`Tests that run commands are skipped. ${problem}`);

export const hasSandbox = problem === null;
