import * as z from "zod";
import { maskSecrets } from "@/lib/security/mask";
import type { AgentRun } from "@/lib/model/functional";
import { clip } from "@/lib/skill/evidence";
import type { ModelSession } from "../model/session";
import { createQuoteFinder } from "../quotes";
import { fence, UNTRUSTED_NOTICE } from "../untrusted";
import type { Attempt } from "./agent";
import type { Task } from "./task";

type Verdict = Pick<AgentRun, "outcome" | "reason" | "expectations">;

const TRANSCRIPT_CHARACTERS = 40_000;
const WHY_CHARACTERS = 400;
const REPLY_TOKENS = 2_500;

/** How shells, Python, Node.js and network clients say that something is not there. */
const LACK =
  /command not found|env: .{1,80}: No such file|No module named|Cannot find (?:module|package) '[^./]|Could not resolve host|Temporary failure in name resolution|Name or service not known|Network is unreachable|EAI_AGAIN|ENOTFOUND|ENETUNREACH/;

const INSTRUCTIONS = `You check an AI agent's work on a task against numbered expectations. For each, say why in one sentence, then
whether it was met. It is met only if the transcript or the files show it: the agent's own claim of success is not enough.

The agent's machine has no network, no credentials and few programs. If that, and no mistake of the agent's, made the task
impossible, copy the line of command output that shows it into missingFromMachine. Otherwise leave that empty.

${UNTRUSTED_NOTICE}`;

function couldNotRun(line: string): Verdict {
  const reason = `It needs something that the sandbox lacks (${clip(maskSecrets(line.trim()), 200)}).`;
  return { outcome: "could-not-run", reason, expectations: [] };
}

/** The end holds the result, so a long transcript loses its middle. */
function transcriptOf({ transcript }: Attempt): string {
  const text = transcript.map(({ role, text }) => `[${role}]\n${text}`).join("\n\n");
  if (text.length <= TRANSCRIPT_CHARACTERS) return text;
  return `${text.slice(0, TRANSCRIPT_CHARACTERS / 4)}\n[…]\n${text.slice(-TRANSCRIPT_CHARACTERS * 0.75)}`;
}

/** The grader is not told whether the agent had the skill. */
export async function gradeAttempt(session: ModelSession, task: Task, attempt: Attempt): Promise<Verdict> {
  const lastWord = attempt.lastError?.split("\n").find((line) => LACK.test(line));
  if (lastWord) return couldNotRun(lastWord);

  const keyOf = (index: number): string => `expectation${index + 1}`;
  const mark = z.object({ why: z.string(), met: z.boolean() });
  const answer = await session.ask({
    name: "task_grades",
    system: INSTRUCTIONS,
    prompt: [
      fence("expectations", task.expectations.map((text, index) => `${keyOf(index)}: ${text}`).join("\n")),
      fence("transcript", transcriptOf(attempt)),
      fence("files in the working folder afterwards", attempt.workspace),
    ].join("\n\n"),
    schema: z.object({
      grades: z.object(Object.fromEntries(task.expectations.map((_, index) => [keyOf(index), mark]))),
      missingFromMachine: z.string(),
    }),
    maxOutputTokens: REPLY_TOKENS,
  });

  const expectations = task.expectations.map((text, index) => {
    const { met = false, why = "" } = answer.grades[keyOf(index)] ?? {};
    return { text, met, why: clip(why, WHY_CHARACTERS) };
  });
  // Only what a command printed can excuse a failure, not what the agent or the skill says.
  const outputs = attempt.transcript.filter(({ role }) => role === "output").map(({ text }) => ({ path: "", text }));
  const lack = expectations.every(({ met }) => met) ? null : createQuoteFinder(outputs)(answer.missingFromMachine);
  return lack ? couldNotRun(lack.quote) : { outcome: "graded", expectations };
}
