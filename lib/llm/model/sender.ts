import { APICallError, type LanguageModelMiddleware } from "ai";
import pLimit from "p-limit";
import { estimateTokens } from "@/lib/checks/tokens";
import { SkillbentoError } from "@/lib/model/errors";
import { formatNumber } from "@/lib/model/words";
import type { Journal } from "../journal";
import { Budget, DEFAULT_BUDGET } from "./budget";
import { contextTooSmall, refuseIfCutSilently, replyLimitWithin, TOKENIZER_MARGIN } from "./context-size";
import { modelFailure } from "./failure";
import type { ModelSettings } from "./provider";

type Generate = NonNullable<LanguageModelMiddleware["wrapGenerate"]>;
type Request = Pick<Parameters<Generate>[0], "model" | "params">;
export type Reply = Awaited<ReturnType<Generate>>;

const DEFAULT_TIMEOUT_SECONDS = 120;
/** A local server queues requests, and time in its queue counts against the time-out. */
const REQUESTS_AT_ONCE = 3;
/** The library waits out a Retry-After shorter than this, but ignores a longer one and tries again at once. */
const LONGEST_RETRY_AFTER_SECONDS = 60;
/** A server that has let this many requests time out and answered none is taken to be down. */
const TIMEOUTS_UNTIL_DOWN = 3;
/** Thinking counts against the output limit, and can take several times as much as the answer. */
const RAISED_LIMIT_FACTOR = 4;
const TOKENS_ENTRY = "tokens";

function inputTokensOf({ params }: Request): number {
  return estimateTokens(JSON.stringify([params.prompt, params.responseFormat, params.tools]));
}

/** Without schemas and tool calls, which some servers do not count. */
function proseOf({ params }: Request): string {
  return params.prompt
    .flatMap(({ content }) =>
      typeof content === "string" ? content : content.map((part) => (part.type === "text" ? part.text : "")),
    )
    .join("\n");
}

/** Some local servers report no usage. */
function costOf({ usage, content }: Reply, inputTokens: number): number {
  const reported = (usage.inputTokens.total ?? 0) + (usage.outputTokens.total ?? 0);
  return reported > 0 ? reported : inputTokens + estimateTokens(JSON.stringify(content));
}

function refuseLongWait(error: unknown): void {
  const header = APICallError.isInstance(error) ? (error.responseHeaders?.["retry-after"] ?? "") : "";
  const seconds = Number(header) || Math.ceil((Date.parse(header) - Date.now()) / 1000);
  if (seconds >= LONGEST_RETRY_AFTER_SECONDS) {
    throw modelFailure(
      "model-rate-limited",
      `The model's server asks for a pause of ${seconds} seconds. Try again then.`,
    );
  }
}

/** A reply that is cut off short of its own limit has met the end of the context instead. */
function cutOff({ usage }: Reply, limit: number): SkillbentoError {
  return (usage.outputTokens.total ?? limit) < limit
    ? contextTooSmall("The model's reply was cut off at the end of its context.")
    : modelFailure(
        "model-cut-off",
        `The model's reply was cut off at ${formatNumber(limit)} tokens, thinking included.`,
      );
}

/** Sends single requests, so that every retry and every step of an agent is timed, charged and checked. */
export class Sender {
  readonly #budget: Budget;
  readonly #inTurn = pLimit(REQUESTS_AT_ONCE);
  #timeouts = 0;
  #hasAnswered = false;

  constructor(
    private readonly settings: ModelSettings,
    private readonly signal: AbortSignal | undefined,
    private readonly journal: Journal,
  ) {
    this.#budget = new Budget(settings.budget ?? DEFAULT_BUDGET, Number(journal.earlier.get(TOKENS_ENTRY) ?? 0));
  }

  get tokensUsed(): number {
    return this.#budget.used;
  }

  /** Gives only a whole reply to the whole prompt. */
  async send(request: Request, onTokens?: (tokens: number) => void): Promise<Reply> {
    const inputTokens = inputTokensOf(request);
    const wanted = request.params.maxOutputTokens ?? 0;
    const limitFor = (tokens: number): number => replyLimitWithin(this.settings.context, inputTokens, tokens);
    const attempt = async (maxOutputTokens: number): Promise<Reply> => {
      const reply = await this.#spend({ ...request, params: { ...request.params, maxOutputTokens } }, inputTokens);
      onTokens?.(costOf(reply, inputTokens));
      refuseIfCutSilently(proseOf(request), reply.usage.inputTokens.total);
      return reply;
    };

    const [first, raised] = [limitFor(wanted), limitFor(wanted * RAISED_LIMIT_FACTOR)];
    let reply = await attempt(first);
    if (reply.finishReason.unified === "length" && raised > first) reply = await attempt(raised);
    if (reply.finishReason.unified === "length") throw cutOff(reply, wanted * RAISED_LIMIT_FACTOR);
    if (reply.finishReason.unified === "content-filter") {
      throw modelFailure("model-declined", "The model refused to answer, or its provider's filter stopped the reply.");
    }
    // The library would print these to the console, in the middle of the command line's output.
    return { ...reply, warnings: [] };
  }

  async #spend(request: Request, inputTokens: number): Promise<Reply> {
    const worstCase = inputTokens * TOKENIZER_MARGIN + (request.params.maxOutputTokens ?? 0);
    const reply = await this.#inTurn(() =>
      this.#budget.spend(
        worstCase,
        () => this.#generate(request, inputTokens),
        (result) => costOf(result, inputTokens),
      ),
    );
    this.#hasAnswered = true;
    await this.journal.write(TOKENS_ENTRY, this.#budget.used);
    return reply;
  }

  async #generate({ model, params }: Request, inputTokens: number): Promise<Reply> {
    const seconds = this.settings.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
    const message = `The model timed out after ${seconds} seconds. Raise SKILLBENTO_MODEL_TIMEOUT if it is slow.`;
    const timedOut = new SkillbentoError("model-timeout", 504, message);
    this.signal?.throwIfAborted();
    if (!this.#hasAnswered && this.#timeouts >= TIMEOUTS_UNTIL_DOWN) throw timedOut;
    const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
    try {
      return await model.doGenerate({
        ...params,
        abortSignal: this.signal ? AbortSignal.any([this.signal, timeout]) : timeout,
      });
    } catch (error) {
      refuseLongWait(error);
      if (!timeout.aborted) throw error;
      this.#budget.charge(inputTokens);
      this.#timeouts++;
      throw timedOut;
    }
  }
}
