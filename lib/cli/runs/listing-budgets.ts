import path from "node:path";
import * as z from "zod";
import {
  CLAUDE_CODE_BUDGET,
  CODEX_BUDGET,
  overBudget,
  WINDOW_CHARACTERS,
  type ListingBudget,
} from "@/lib/audit/listing-budget";
import type { CollectionRow } from "@/lib/model/collection";
import type { Installation, OverBudget } from "@/lib/model/oversight";
import { readRecord, thisComputer } from "@/lib/sources/installed/computer";
import { claudeFolder } from "@/lib/sources/installed/plugin-records";

const settingsSchema = z.object({ skillListingBudgetFraction: z.number().positive().max(1) });

/** The user may have raised it, with a variable or in the settings of the project or of the user. */
function claudeCodeBudget(): ListingBudget {
  const computer = thisComputer();
  const characters = Number(computer.env?.SLASH_COMMAND_TOOL_CHAR_BUDGET);
  if (characters > 0) return { ...CLAUDE_CODE_BUDGET, characters, basis: "SLASH_COMMAND_TOOL_CHAR_BUDGET" };
  const files = [
    ".claude/settings.local.json",
    ".claude/settings.json",
    path.join(claudeFolder(computer), "settings.json"),
  ];
  const [share] = files.flatMap((file) => readRecord(file, settingsSchema)?.skillListingBudgetFraction ?? []);
  if (share === undefined) return CLAUDE_CODE_BUDGET;
  const basis = "skillListingBudgetFraction of a 200,000-token context window";
  return { ...CLAUDE_CODE_BUDGET, characters: Math.round(share * WINDOW_CHARACTERS), basis };
}

/** Each agent is charged only for the skills that it loads. */
export function installedBudgets(rows: CollectionRow[], inventory: Installation[]): OverBudget[] {
  return [claudeCodeBudget(), CODEX_BUDGET].flatMap((budget) => {
    const loaded = new Set(inventory.filter(({ agents }) => agents.includes(budget.agent)).map(({ path }) => path));
    return (
      overBudget(
        rows.filter((row) => loaded.has(row.path)),
        budget,
      ) ?? []
    );
  });
}
