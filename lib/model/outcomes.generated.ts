// Written by `npm run bench:outcomes -- --write`. Do not edit.

/**
 * How closely the grade, the Evaluator's score and a mere count of tokens track the gain that publishers measured with
 * and without their skills, as Spearman's correlation.
 */
export const OUTCOMES = { skills: 452, grade: 0.19, quality: 0.16, tokens: 0.19 };
