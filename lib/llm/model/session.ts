import {
  APICallError,
  extractJsonMiddleware,
  generateText,
  Output,
  stepCountIs,
  wrapLanguageModel,
  type LanguageModelMiddleware,
  type ToolSet,
} from "ai";
import pLimit from "p-limit";
import * as z from "zod";
import { estimateTokens } from "@/lib/checks/tokens";
import { SkillbentoError } from "@/lib/model/errors";
import { NO_JOURNAL } from "../journal";
import { Budget, DEFAULT_BUDGET } from "./budget";
import { jsonIn, schemaInWords } from "./dialects";
import { isOffSchema, toModelFailure } from "./failure";
import { createProviderModel, type ModelSettings } from "./provider";
import { createRecall, type Recall } from "./recall";

interface Question<Answer> {
  /** Names the schema for providers that want a name. */
  name: string;
  /** Our own words only. A stranger's text goes in `prompt`, fenced. */
  system: string;
  prompt: string;
  schema: z.ZodType<Answer>;
  maxOutputTokens: number;
}

interface Assignment extends Pick<Question<never>, "system" | "prompt" | "maxOutputTokens"> {
  tools: ToolSet;
  maxSteps: number;
  /** What the model said in a step, before the tools that it called run. */
  onText: (text: string) => void;
  onTokens: (tokens: number) => void;
}

/** One run's access to the model, under one budget. Failures are `SkillbentoError`s that never hold the key. */
export interface ModelSession {
  readonly signal: AbortSignal | undefined;
  /** Earlier attempts included. */
  readonly tokensUsed: number;
  /** For work of several requests. `ask` recalls its answers by itself. */
  recall: Recall;
  ask<Answer>(question: Question<Answer>): Promise<Answer>;
  /** Lets the model work with tools until it stops calling them. */
  work(assignment: Assignment): Promise<void>;
}

type Generate = NonNullable<LanguageModelMiddleware["wrapGenerate"]>;
type Reply = Awaited<ReturnType<Generate>>;

const DEFAULT_TIMEOUT_SECONDS = 120;
/** A local server queues requests, and time in its queue counts against the time-out. */
const REQUESTS_AT_ONCE = 3;
/** The library waits out a Retry-After shorter than this, but ignores a longer one and tries again at once. */
const LONGEST_RETRY_AFTER_SECONDS = 60;
/** Models split text into more or fewer tokens than our estimate does. */
const TOKENIZER_MARGIN = 1.4;
/** A server that has let this many requests time out and answered none is taken to be down. */
const TIMEOUTS_UNTIL_DOWN = 3;
const TOKENS_ENTRY = "tokens";

/** Some local servers report no usage. */
function costOf({ usage, content }: Reply, inputTokens: number): number {
  const reported = (usage.inputTokens.total ?? 0) + (usage.outputTokens.total ?? 0);
  return reported > 0 ? reported : inputTokens + estimateTokens(JSON.stringify(content));
}

function refuseLongWait(error: unknown): void {
  const header = APICallError.isInstance(error) ? (error.responseHeaders?.["retry-after"] ?? "") : "";
  const seconds = Number(header) || Math.ceil((Date.parse(header) - Date.now()) / 1000);
  if (seconds >= LONGEST_RETRY_AFTER_SECONDS) {
    throw new SkillbentoError(
      "model-rate-limited",
      502,
      `The model's server asks for a pause of ${seconds} seconds. Try again then.`,
    );
  }
}

export function openSession(settings: ModelSettings, signal?: AbortSignal, journal = NO_JOURNAL): ModelSession {
  const providerModel = createProviderModel(settings);
  const budget = new Budget(settings.budget ?? DEFAULT_BUDGET, Number(journal.earlier.get(TOKENS_ENTRY) ?? 0));
  const recall = createRecall(journal, settings.model);
  const timeoutSeconds = settings.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
  const limit = pLimit(REQUESTS_AT_ONCE);
  const timedOut = new SkillbentoError(
    "model-timeout",
    504,
    `The model timed out after ${timeoutSeconds} seconds. Raise SKILLBENTO_MODEL_TIMEOUT if it is slow.`,
  );
  let timeouts = 0;
  let hasAnswered = false;

  /** Wraps single requests, so that every retry and every step of an agent is timed and charged. */
  const send = async (
    { params, model }: Parameters<Generate>[0],
    onReply?: (reply: Reply, cost: number) => void,
  ): Promise<Reply> => {
    const inputTokens = estimateTokens(JSON.stringify([params.prompt, params.responseFormat, params.tools]));
    const request = async (): Promise<Reply> => {
      signal?.throwIfAborted();
      if (!hasAnswered && timeouts >= TIMEOUTS_UNTIL_DOWN) throw timedOut;
      const timeout = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
      try {
        return await model.doGenerate({
          ...params,
          abortSignal: signal ? AbortSignal.any([signal, timeout]) : timeout,
        });
      } catch (error) {
        refuseLongWait(error);
        if (!timeout.aborted) throw error;
        budget.charge(inputTokens);
        timeouts++;
        throw timedOut;
      }
    };
    const worstCase = inputTokens * TOKENIZER_MARGIN + (params.maxOutputTokens ?? 0);
    const reply = await limit(() => budget.spend(worstCase, request, (result) => costOf(result, inputTokens)));
    hasAnswered = true;
    await journal.write(TOKENS_ENTRY, budget.used);
    onReply?.(reply, costOf(reply, inputTokens));
    // The library would print these to the console, in the middle of the command line's output.
    return { ...reply, warnings: [] };
  };

  const meteredModel = (onReply?: (reply: Reply, cost: number) => void): ReturnType<typeof wrapLanguageModel> =>
    wrapLanguageModel({
      model: providerModel,
      middleware: { specificationVersion: "v3", wrapGenerate: (call) => send(call, onReply) },
    });

  const guarded = async <Result>(call: () => Promise<Result>): Promise<Result> => {
    try {
      return await call();
    } catch (error) {
      signal?.throwIfAborted();
      throw toModelFailure(error, settings.key);
    }
  };

  return {
    signal,
    recall,
    get tokensUsed() {
      return budget.used;
    },
    ask: ({ name, system, prompt, schema, maxOutputTokens }) => {
      const attempt = async (reminder: string): Promise<z.infer<typeof schema>> => {
        const output = Output.object({ name, schema });
        const model = wrapLanguageModel({
          model: meteredModel(),
          middleware: extractJsonMiddleware({ transform: jsonIn }),
        });
        return (
          await generateText({ model, system, prompt: prompt + reminder, output, maxOutputTokens, abortSignal: signal })
        ).output;
      };
      const shape = z.toJSONSchema(schema);
      const retry = (error: unknown): Promise<z.infer<typeof schema>> =>
        isOffSchema(error) ? attempt(`\n\n${schemaInWords(shape)}`) : Promise.reject(error);
      return recall([system, prompt, shape], () => guarded(() => attempt("").catch(retry)));
    },
    work: ({ maxSteps, onText, onTokens, ...call }) => {
      const model = meteredModel(({ content }, cost) => {
        onTokens(cost);
        for (const part of content) if (part.type === "text" && part.text.trim()) onText(part.text);
      });
      return guarded(async () => {
        await generateText({ ...call, model, stopWhen: stepCountIs(maxSteps), abortSignal: signal });
      });
    },
  };
}
