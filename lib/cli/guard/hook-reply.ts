import { shorten } from "@/lib/model/words";
import { printable } from "@/lib/export/printable";
import type { Remark } from "./review";

// Claude Code moves a hook's text to a file past 10,000 characters.
const REMARKS_SHOWN = 6;
const LINE_CHARACTERS = 400;
const MESSAGE_CHARACTERS = 9_000;

export interface HookReply {
  systemMessage?: string;
  hookSpecificOutput?: { hookEventName: "PreToolUse"; permissionDecision: "ask"; permissionDecisionReason: string };
}

function messageOf(opening: string, remarks: Remark[]): string {
  const ordered = remarks.toSorted((a, b) => Number(b.needsApproval) - Number(a.needsApproval));
  const lines = ordered
    .slice(0, REMARKS_SHOWN)
    .flatMap(({ lines }) =>
      lines.map((line, index) => (index === 0 ? "- " : "  ") + printable(shorten(line, LINE_CHARACTERS))),
    );
  const rest = ordered.slice(REMARKS_SHOWN);
  const doubtful = rest.filter((remark) => remark.needsApproval).length;
  if (rest.length > 0) lines.push(`- ${rest.length} more, ${doubtful} of them rejected or unchecked.`);
  return shorten([opening, ...lines].join("\n"), MESSAGE_CHARACTERS);
}

/**
 * Never `allow`, which would skip the user's own permission prompt for the whole command. Both messages go to the
 * user and not to the model, so a skill's text cannot instruct the agent through the guard.
 */
export function hookReply(remarks: Remark[]): HookReply {
  if (!remarks.some((remark) => remark.needsApproval))
    return { systemMessage: messageOf("Skillbento checked this install:", remarks) };
  const reason = messageOf("Skillbento: this installs a skill that is rejected or unchecked.", remarks);
  return {
    hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "ask", permissionDecisionReason: reason },
  };
}
