/** The shape of a stored evaluation. */
export const SCHEMA_VERSION = 1;
/** Raise this with any change to a check or a weight: cached analyses are keyed by it. */
export const ENGINE_VERSION = "0.2.0";
