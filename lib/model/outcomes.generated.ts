// Written by `npm run bench:outcomes -- --write`. Do not edit.

/** How closely the grade tracks the gain that publishers measured with and without their skills (Spearman). */
export const OUTCOMES = { skills: 452, grade: 0.18 };
