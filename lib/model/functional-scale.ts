import type { Functional, FunctionalCategory } from "./functional";

export const FUNCTIONAL_MAX = 20;

export const FUNCTIONAL_CATEGORIES: { id: FunctionalCategory; label: string; max: number }[] = [
  { id: "happy-path", label: "Happy path", max: 8 },
  { id: "edge-cases", label: "Edge cases", max: 6 },
  { id: "error-handling", label: "Error handling", max: 3 },
  { id: "output-quality", label: "Output quality", max: 3 },
];

export const NO_MODEL_REASON =
  "Functional tests need a model and the bubblewrap sandbox. To switch them on, set SKILLBENTO_MODEL and SKILLBENTO_MODEL_KEY (or SKILLBENTO_MODEL_URL), then run the analysis with the model.";

export const MODEL_NOT_ASKED_REASON =
  'Functional tests run only with the model: choose "Run with the model" on the report\'s page, or pass --judge.';

export function functionalNotRun(reason: string): Functional {
  const categories = FUNCTIONAL_CATEGORIES.map((category) => ({ ...category, score: null }));
  return { status: "not-run", score: null, max: FUNCTIONAL_MAX, attainable: 0, reason, categories, tasks: [] };
}
