import type { Logger } from "pino";
import { isSkillbentoError, SkillbentoError } from "@/lib/model/errors";

/** What to tell the user of any error. The server's own faults are logged, and their details go no further. */
export function explainFailure(error: unknown, log: Logger): SkillbentoError {
  if (isSkillbentoError(error)) {
    if (error.cause !== undefined && error.status >= 500) log.error({ err: error }, error.code);
    return error;
  }
  log.error({ err: error }, "unexpected failure");
  return new SkillbentoError(
    "internal-error",
    500,
    "Something went wrong on the server. Try again, and if it happens again, ask its operator to look at the log.",
  );
}
