import type { CollectionRow } from "@/lib/model/collection";
import type { OverBudget } from "@/lib/model/oversight";
import { count, formatNumber } from "@/lib/model/words";

/** How much room an agent gives to the list of skill names and descriptions. */
export interface ListingBudget {
  agent: string;
  characters: number;
  /** Where the figure comes from. */
  basis: string;
  consequence: string;
}

/** Both agents take a share of the model's context window. This is a window of 200,000 tokens, at 4 characters each. */
export const WINDOW_CHARACTERS = 800_000;

export const CLAUDE_CODE_BUDGET: ListingBudget = {
  agent: "Claude Code",
  characters: WINDOW_CHARACTERS * 0.01,
  basis: "1% of a 200,000-token context window",
  consequence:
    "It drops the descriptions of the least used skills, which are then seldom chosen. Remove skills, shorten their descriptions, or raise skillListingBudgetFraction.",
};

export const CODEX_BUDGET: ListingBudget = {
  agent: "Codex",
  characters: WINDOW_CHARACTERS * 0.02,
  basis: "2% of a 200,000-token context window",
  consequence:
    "It cuts the descriptions short, and then leaves skills out. Remove skills or shorten their descriptions.",
};

/** A lower bound: agents add marks of their own, and Claude Code adds `when_to_use`. */
export function overBudget(rows: CollectionRow[], budget: ListingBudget): OverBudget | undefined {
  const { agent, characters, basis, consequence } = budget;
  // A name is listed once, and a skill that only the user may start is not listed.
  const listed = new Map(rows.flatMap(({ name, digest }) => (digest?.autoInvoked ? [[name, digest.description]] : [])));
  const size = [...listed].reduce((sum, [name, description]) => sum + name.length + description.length, 0);
  if (size <= characters) return undefined;
  const amount = `The names and descriptions of ${count(listed.size, "skill")} take ${count(size, "character")}`;
  const message = `${amount}, over ${agent}'s listing budget of about ${formatNumber(characters)} (${basis}). ${consequence}`;
  return { agent, skills: listed.size, size, budget: characters, message };
}
