import { APICallError, NoObjectGeneratedError, NoOutputGeneratedError, RetryError } from "ai";
import { maskSecrets } from "@/lib/security/mask";
import { isSkillbentoError, messageOf, SkillbentoError } from "@/lib/model/errors";
import { clip } from "@/lib/skill/evidence";
import { contextTooSmall } from "./context-size";
import { withoutKey } from "./model-fetch";

const DETAIL_CHARACTERS = 200;
/** How llama.cpp, OpenAI, vLLM and Anthropic say that a prompt does not fit. */
const TOO_LONG = /context (?:size|length|window)|prompt is too long/i;

export function isOffSchema(error: unknown): boolean {
  return NoObjectGeneratedError.isInstance(error) || NoOutputGeneratedError.isInstance(error);
}

export function modelFailure(code: string, message: string): SkillbentoError {
  return new SkillbentoError(code, 502, message);
}

function httpFailure(status: number | undefined, detail: string): SkillbentoError {
  if (status === undefined) {
    return modelFailure("model-unreachable", "The model's server could not be reached. Check SKILLBENTO_MODEL_URL.");
  }
  // Providers quote part of a wrong key, so their own words are left out.
  if (status === 401 || status === 403) {
    return modelFailure(
      "model-refused",
      `The model's server refused the key (HTTP ${status}). Check SKILLBENTO_MODEL_KEY.`,
    );
  }
  if (status === 404 || (status >= 300 && status < 400)) {
    const advice = "Check SKILLBENTO_MODEL and SKILLBENTO_MODEL_URL, which usually ends in /v1.";
    return modelFailure("model-not-found", `The model is not at that address (HTTP ${status}). ${advice}`);
  }
  if (status === 429)
    return modelFailure("model-rate-limited", "The model's rate limit held (HTTP 429). Try again later.");
  if (TOO_LONG.test(detail))
    return contextTooSmall("The model's server refused the request as too long for its context.");
  if (status < 300)
    return modelFailure("model-error", "The reply is not in this provider's format. Check SKILLBENTO_MODEL.");
  return modelFailure("model-error", `The model's server answered HTTP ${status}: ${detail}`);
}

/** The library's errors hold the request and the reply. Only these words go any further. */
export function toModelFailure(thrown: unknown, key: string | undefined): SkillbentoError {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  if (isSkillbentoError(error)) return error;
  if (isOffSchema(error))
    return modelFailure("model-off-schema", "The model's reply did not follow the requested schema.");
  const detail = clip(maskSecrets(withoutKey(messageOf(error), key)), DETAIL_CHARACTERS);
  if (APICallError.isInstance(error)) return httpFailure(error.statusCode, detail);
  return modelFailure("model-error", `The request to the model failed: ${detail}`);
}
