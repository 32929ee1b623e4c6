import { extractJsonMiddleware, generateText, Output, stepCountIs, wrapLanguageModel, type ToolSet } from "ai";
import * as z from "zod";
import { NO_JOURNAL } from "../journal";
import { jsonIn, schemaInWords } from "./dialects";
import { isOffSchema, toModelFailure } from "./failure";
import { readsAsLanguage, unreadableReply } from "./language";
import { createProviderModel, LOW_EFFORT, type ModelSettings } from "./provider";
import { createRecall, type Recall } from "./recall";
import { Sender, type Reply } from "./sender";

interface Question<Answer> {
  /** Names the schema for providers that want a name. */
  name: string;
  /** Our own words only. A stranger's text goes in `prompt`, fenced. */
  system: string;
  prompt: string;
  schema: z.ZodType<Answer>;
  maxOutputTokens: number;
  /** The parts of an answer that are sentences. A server can hold any noise to a schema, so they are checked too. */
  sentencesIn?: (answer: Answer) => string[];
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

/** A text that may be empty. Where a server does not enforce the schema, models leave such a field out. */
export const optionalText = z.preprocess((value) => value ?? "", z.string());

export function openSession(settings: ModelSettings, signal?: AbortSignal, journal = NO_JOURNAL): ModelSession {
  const providerModel = createProviderModel(settings);
  const sender = new Sender(settings, signal, journal);
  const recall = createRecall(journal, settings.model);
  const common = { providerOptions: LOW_EFFORT, abortSignal: signal };

  const meteredModel = (onTokens?: Assignment["onTokens"], onReply?: (reply: Reply) => void): typeof providerModel =>
    wrapLanguageModel({
      model: providerModel,
      middleware: {
        specificationVersion: "v3",
        wrapGenerate: async (request) => {
          const reply = await sender.send(request, onTokens);
          onReply?.(reply);
          return reply;
        },
      },
    });

  async function guarded<Result>(call: () => Promise<Result>): Promise<Result> {
    try {
      return await call();
    } catch (error) {
      signal?.throwIfAborted();
      throw toModelFailure(error, settings.key);
    }
  }

  function ask<Answer>({
    name,
    system,
    prompt,
    schema,
    maxOutputTokens,
    sentencesIn,
  }: Question<Answer>): Promise<Answer> {
    const model = wrapLanguageModel({
      model: meteredModel(),
      middleware: extractJsonMiddleware({ transform: jsonIn }),
    });
    const attempt = async (reminder: string): Promise<Answer> => {
      const call = {
        model,
        system,
        prompt: prompt + reminder,
        output: Output.object({ name, schema }),
        maxOutputTokens,
      };
      const { output } = await generateText({ ...common, ...call });
      if (sentencesIn && !readsAsLanguage(sentencesIn(output), `${system}\n${prompt}`)) throw unreadableReply();
      return output;
    };
    const shape = z.toJSONSchema(schema);
    const retry = (error: unknown): Promise<Answer> =>
      isOffSchema(error) ? attempt(`\n\n${schemaInWords(shape)}`) : Promise.reject(error);
    return recall([system, prompt, shape], () => guarded(() => attempt("").catch(retry)));
  }

  async function work({ maxSteps, onText, onTokens, ...call }: Assignment): Promise<void> {
    const model = meteredModel(onTokens, ({ content }) => {
      for (const part of content) if (part.type === "text" && part.text.trim()) onText(part.text);
    });
    await guarded(() => generateText({ ...common, ...call, model, stopWhen: stepCountIs(maxSteps) }));
  }

  return {
    signal,
    recall,
    get tokensUsed() {
      return sender.tokensUsed;
    },
    ask,
    work,
  };
}
