const BRAND = Symbol.for("skillbento.error");

/** A failure with a cause that the user can act on. The message says what to do next. */
export class SkillbentoError extends Error {
  readonly [BRAND] = true;

  constructor(
    /** A permanent kebab-case id, such as `several-skills`. */
    readonly code: string,
    /** The HTTP status that fits. */
    readonly status: number,
    message: string,
    /** Extra fields of the JSON error, such as `skills` or `retryAfterSeconds`. */
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
    this.name = "SkillbentoError";
  }
}

/** `instanceof` is not enough: the server and Next's pages are separate bundles, each with its own copy of the class. */
export function isSkillbentoError(error: unknown): error is SkillbentoError {
  return typeof error === "object" && error !== null && BRAND in error;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
