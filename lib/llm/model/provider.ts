import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { wrapLanguageModel } from "ai";
import { SkillbentoError } from "@/lib/model/errors";
import { createModelFetch } from "./model-fetch";

type ProviderModel = Parameters<typeof wrapLanguageModel>[0]["model"];

export interface ModelSettings {
  /** `anthropic/<id>` or `openai-compatible/<id>`. */
  model: string;
  url?: string;
  key?: string;
  /** The most tokens that one run may spend. */
  budget?: number;
  /** How long one request may take. */
  timeoutSeconds?: number;
  /** The tokens that a request and its reply may take together. */
  context?: number;
  mirror?: string;
  offline?: boolean;
}

/** Thinking counts against the output limit. A server that refuses the setting is asked again without it. */
export const LOW_EFFORT = { anthropic: { effort: "low" }, model: { reasoningEffort: "low" } };

const ANTHROPIC_URL = "https://api.anthropic.com/v1";

function badSetting(message: string): SkillbentoError {
  return new SkillbentoError("bad-model-setting", 500, message);
}

/** The address is never repeated in an error: people put keys in it. */
function parseAddress(address: string): URL {
  const url = URL.parse(address);
  if (!url || !["http:", "https:"].includes(url.protocol) || url.username || url.password || url.search) {
    throw badSetting(
      "SKILLBENTO_MODEL_URL must be a plain http or https address, such as http://127.0.0.1:11434/v1. Put any key in SKILLBENTO_MODEL_KEY.",
    );
  }
  return url;
}

export function createProviderModel(settings: ModelSettings): ProviderModel {
  const [, provider, id] = /^(anthropic|openai-compatible)\/(\S.*)$/.exec(settings.model) ?? [];
  if (!id) throw badSetting("SKILLBENTO_MODEL must be anthropic/<model id> or openai-compatible/<model id>.");
  const apiKey = settings.key?.trim() ?? "";
  if (/[^\x20-\x7e]/.test(apiKey)) {
    throw badSetting("SKILLBENTO_MODEL_KEY holds a line break or a character that no key has. Copy it again.");
  }
  const fetch = createModelFetch({ ...settings, key: apiKey });

  if (provider === "anthropic") {
    const url = parseAddress(settings.url ?? ANTHROPIC_URL);
    if (url.pathname === "/") url.pathname = "/v1";
    // Both are always given, or the library would read another program's from the environment.
    return createAnthropic({ baseURL: url.href, apiKey, fetch })(id);
  }
  if (!settings.url) {
    throw badSetting("An openai-compatible model needs SKILLBENTO_MODEL_URL, such as http://127.0.0.1:11434/v1.");
  }
  const baseURL = parseAddress(settings.url).href;
  return createOpenAICompatible({ name: "model", baseURL, apiKey, fetch, supportsStructuredOutputs: true })(id);
}
