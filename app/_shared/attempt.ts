import { isSkillbentoError, type SkillbentoError } from "@/lib/model/errors";

export type Attempt<Value> = { value: Value; error?: undefined } | { value?: undefined; error: SkillbentoError };

/** A failure with a known cause becomes something to show. Any other goes on to the error page. */
export async function attempt<Value>(load: () => Promise<Value>): Promise<Attempt<Value>> {
  try {
    return { value: await load() };
  } catch (error) {
    if (isSkillbentoError(error)) return { error };
    throw error;
  }
}
