import * as z from "zod";
import { maskSecrets } from "@/lib/security/mask";
import type { AgentRun } from "@/lib/model/functional";
import { count } from "@/lib/model/words";
import { clip } from "@/lib/skill/evidence";
import { optionalText, type ModelSession } from "../model/session";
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

const INSTRUCTIONS = `You check an AI agent's work on a task against numbered expectations. For each, say why in one sentence, copy
the line of the transcript or of the files that shows it as evidence, then say whether it was met. It is met only if such a
line shows it: the agent's own claim of success is not enough. For something that must not happen, copy what the agent did instead.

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

/**
 * Finds a grader's quote in what the agent did. The task's own words prove nothing, and neither do those of an agent
 * that never opened the task's files.
 */
function createEvidenceFinder(task: Task, { transcript, workspace }: Attempt): (quote: string) => string | undefined {
  const hasRunCommands = transcript.some(({ role }) => role === "command");
  if (!hasRunCommands && task.files.length > 0) return () => undefined;
  const texts = [...transcript.filter(({ role }) => role !== "user").map(({ text }) => text), workspace];
  const findQuote = createQuoteFinder(texts.map((text) => ({ path: "", text })));
  // An answer can be too short to count as a quote, as "42" is. Then it must be a whole line.
  const lines = new Set(texts.flatMap((text) => text.split("\n").map((line) => line.trim())).filter(Boolean));
  return (quote) => findQuote(quote)?.quote ?? (lines.has(quote.trim()) ? quote.trim() : undefined);
}

/** A mark of "met" with no evidence is left out. Where most marks are such, the rest are not to be trusted either. */
function groundedVerdict(marks: Verdict["expectations"]): Verdict {
  const expectations = marks.filter(({ met, evidence }) => !met || evidence !== undefined);
  const leftOut = marks.length - expectations.length;
  if (leftOut === 0) return { outcome: "graded", expectations };
  const claim = `The grader called ${count(leftOut, "expectation")} met with no evidence in the transcript`;
  return leftOut > expectations.length
    ? { outcome: "error", reason: `${claim}, so this run is left out.`, expectations: [] }
    : { outcome: "graded", reason: `${claim}, which counts toward no total.`, expectations };
}

/** The grader is not told whether the agent had the skill. */
export async function gradeAttempt(session: ModelSession, task: Task, attempt: Attempt): Promise<Verdict> {
  const lastWord = attempt.lastError?.split("\n").find((line) => LACK.test(line));
  if (lastWord) return couldNotRun(lastWord);

  const keyOf = (index: number): string => `expectation${index + 1}`;
  const mark = z.object({ why: z.string(), evidence: optionalText, met: z.boolean() });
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
      missingFromMachine: optionalText,
    }),
    maxOutputTokens: REPLY_TOKENS,
    sentencesIn: ({ grades }) => Object.values(grades).map(({ why }) => why),
  });

  const findEvidence = createEvidenceFinder(task, attempt);
  const expectations = task.expectations.map((text, index) => {
    const { met = false, why = "", evidence: quote = "" } = answer.grades[keyOf(index)] ?? {};
    const evidence = findEvidence(quote);
    return { text, met, why: clip(why, WHY_CHARACTERS), ...(evidence !== undefined && { evidence }) };
  });
  // Only what a command printed can excuse a failure, not what the agent or the skill says.
  const outputs = attempt.transcript.filter(({ role }) => role === "output").map(({ text }) => ({ path: "", text }));
  const lack = expectations.every(({ met }) => met) ? null : createQuoteFinder(outputs)(answer.missingFromMachine);
  return lack ? couldNotRun(lack.quote) : groundedVerdict(expectations);
}
