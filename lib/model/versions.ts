/** The shape of a stored evaluation. */
export const SCHEMA_VERSION = 1;
/** Shown in every report. Raise it for a release that changes results. */
export const ENGINE_VERSION = "0.3.0";
