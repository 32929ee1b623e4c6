import { namingStemsOf } from "@/lib/checks/content/empty-wording";
import { quoted, quotedPassage } from "../wording";
import type { Remedy } from "./remedy";

/** A section headed just "Scope" lists what is in scope as often as what is not. */
const NOT_FOR = /\b(?:when not to use|(?:do not|don't) use (?:this|when|for)|not for)\b/i;
/** A description that names no more things than this fits many requests. */
const BROAD_WORDS = 2;

export const DESCRIPTION_REMEDIES: Record<string, Remedy> = {
  "repair-frontmatter": ({ subject: { description } }) =>
    description.isValid
      ? null
      : {
          title: "Repair the frontmatter",
          detail: description.isReadable
            ? "Keep the name to 64 lower-case letters, digits and hyphens, and the description to 1,024 characters."
            : "Start the file with a block between two “---” lines that holds a name and a description.",
          places: [1],
          settles: ["invalid-fields"],
          facts: { isReadable: true, isValid: true },
        },

  "add-triggers"({ subject: { description, skill, statements }, profile }) {
    // A skill that only the user can start is never chosen by its description.
    if (!skill.autoInvoked || profile.facts.hasTrigger === null) return null;
    if (description.hasTrigger && (description.words.length >= 20 || description.quotedPhrases >= 2)) return null;
    const inBody = statements.find(({ topics, block }) => topics.has("whenToUse") && block.kind === "list-item");
    const source = inBody
      ? `The body has the material at line ${inBody.block.line} (${quotedPassage(inBody)}), where it is read too late.`
      : `Now it reads ${quoted(skill.description)}.`;
    return {
      title: description.hasTrigger
        ? "Make the description's triggers concrete"
        : "Say when to use it in the description",
      detail: `${description.hasTrigger ? "Name more of" : "Add “Use when …” with"} the situations that call for ${skill.name}, and quote two or three requests as a user would type them. ${source}`,
      places: [description.line, ...(inBody ? [inBody] : [])],
      settles: ["trigger", "trigger-situation", "thin-description"],
      improves: ["keywords", "quoted-requests"],
      facts: { hasTrigger: true },
    };
  },

  "draw-limits"({ subject: { description, skill, statements }, profile: { facts } }) {
    if (!skill.autoInvoked || facts.hasExclusion !== false || description.exclusions.length > 0) return null;
    const limit = statements.find(
      ({ block }) => block.kind === "list-item" && NOT_FOR.test(skill.main.sections[block.section]?.heading ?? ""),
    );
    const isBroad = description.isReadable && new Set(namingStemsOf(description.offer)).size <= BROAD_WORDS;
    // Without a limit that the author has named, or a description that fits too much, there is nothing to go on.
    if (!limit && !isBroad) return null;
    return {
      title: limit ? "Bring its limits into the description" : "Say what it is not for",
      detail: limit
        ? `The body sets a limit at line ${limit.block.line} (${quotedPassage(limit)}), but is read only once the skill has been chosen. End the description with “Do not use for …” and those requests.`
        : `${quoted(skill.description)} fits many requests. End it with “Do not use for …” and the nearest ones that ${skill.name} should leave alone.`,
      places: limit ? [limit] : [description.line],
      settles: ["exclusions"],
    };
  },

  "keep-steps-out-of-description": ({ subject: { description } }) =>
    description.retellsWorkflow
      ? {
          title: "Take the workflow out of the description",
          detail: "An agent may follow this summary of the steps and skip the body. Say only when to use the skill.",
          places: [description.line],
          facts: { retellsWorkflow: false },
        }
      : null,
};
