const KNOWLEDGE = `How much would a capable model lose if the text were deleted? Credit trade-offs, thresholds, surprising
orderings and traps that only practice teaches. Give nothing for definitions, library tutorials or advice that fits any
job. 0-5: common knowledge. 6-10: real insight diluted by the obvious. 11-15: mostly insight. 16-20: nothing to spare.`;

const THINKING = `Does it teach how an expert decides, as well as steps that are special to this field? 0-3: steps anyone
would take. 4-7: field-specific steps with no way of thinking. 8-11: both are present. 12-15: it changes how the reader
approaches the problem, and its procedures are new to a model.`;

/** What each dimension asks, by its id in the rubrics. */
export const RUBRIC_GUIDE: Record<string, string> = {
  "expert-knowledge": KNOWLEDGE,
  "thinking-frameworks": THINKING,
  "warnings-pitfalls": `Does it name concrete mistakes and what follows from them? 0-2: none. 3-5: only calls for care.
6-8: concrete, and partly explained. 9-10: a thorough set whose reasons would surprise a newcomer.`,
  "file-organization": `Is SKILL.md lean, with detail moved to files that it says when to open? 0-3: one block of over
800 lines. 4-7: 500 to 800 lines with some order. 8-11: up to 500 lines, or reference files with a cue to load them.
12-15: under 300 lines, layered well, with clear paths.`,

  "knowledge-delta": KNOWLEDGE,
  "mindset-procedures": THINKING,
  "anti-patterns": `Does it forbid concrete mistakes? 0-3: none. 4-7: only calls for care. 8-11: concrete bans, partly
explained. 12-15: named traps with the harm and the remedy, of the kind learned from a failure.`,
  specification: `Would an agent that sees only the description load the skill at the right moment? It should give
conditions, phrases that users type, keywords and exclusions, and should not retell the workflow. 0-5: frontmatter is
missing or invalid. 6-10: valid, with a vague description. 11-13: conditions are there, but exclusions or a scope table
are weak. 14-15: conditions and exclusions in the description, and a scope table in the body.`,
  "progressive-disclosure": `Is content layered? 0-5: over 500 lines in one file, or companion files that are empty
shells. 6-10: companions with no word on when to read them. 11-13: an index that says when to read each. 14-15: it also
says when not to, and the workflow repeats the cues. A short, tidy skill in a single file gets about 7 at most.`,
  "freedom-calibration": `Does strictness match the cost of a mistake? Creative work wants principles, judgement calls
want priorities, and fragile formats want exact commands. 0-5: the opposite of what the job needs. 6-10: right in
places. 11-13: right in most. 14-15: right throughout.`,
  "design-pattern": `Does it keep to one shape that suits its job: a mindset (about 50 lines), a router to sub-cases
(30), a creative philosophy (150), a phased process (200) or a precise tool manual (300)? 0-3: shapeless. 4-6: partly.
7-8: clearly, with small lapses. 9-10: a model of its kind.`,
  usability: `Could an agent act on it at once? Look for branches that lead to the right choice, examples that work,
fallbacks and unusual cases. 0-5: confusing or contradictory. 6-10: workable with gaps. 11-13: the usual cases are
clear. 14-15: the unusual cases and failures are covered too.`,
};
