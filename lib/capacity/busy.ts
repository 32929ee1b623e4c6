import { isSkillbentoError, SkillbentoError } from "@/lib/model/errors";

export function busy(message: string): SkillbentoError {
  return new SkillbentoError("overloaded", 503, `${message} Try again in a few seconds.`, { retryAfterSeconds: 5 });
}

export function isBusy(error: unknown): boolean {
  return isSkillbentoError(error) && error.code === "overloaded";
}
