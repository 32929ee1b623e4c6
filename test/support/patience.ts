/** Stretches the product's time limits past the tests' own, so that a loaded machine cannot pass for an outage. */
export const PATIENCE = 100;
