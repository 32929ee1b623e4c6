import { quoted, quotedPassage } from "../wording";
import type { Remedy } from "./remedy";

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
    if (description.namesSituation && (description.words.length >= 20 || description.quotedPhrases >= 2)) return null;
    const inBody = statements.find(({ topics, block }) => topics.has("whenToUse") && block.kind === "list-item");
    const source = inBody
      ? `The body has the material at line ${inBody.block.line} (${quotedPassage(inBody)}), where it is read too late.`
      : `Now it reads ${quoted(skill.description)}.`;
    return {
      title: description.hasTrigger
        ? "Make the description's triggers concrete"
        : "Say when to use it in the description",
      detail: `${description.namesSituation ? "Name more of" : "Add “Use when …” with"} the situations that call for ${skill.name}, and quote two or three requests as a user would type them. ${source}`,
      places: [description.line, ...(inBody ? [inBody] : [])],
      settles: ["trigger", "trigger-situation", "thin-description"],
      improves: ["keywords", "quoted-requests"],
      facts: { hasTrigger: true },
    };
  },

  "draw-limits"({ subject: { description, skill, statements }, profile: { facts } }) {
    if (!skill.autoInvoked) return null;
    const limit = statements.find(({ topics, block }) => topics.has("scope") && block.kind !== "paragraph");
    const source = limit ? ` The body has the material at line ${limit.block.line} (${quotedPassage(limit)}).` : "";
    const steps = [
      facts.hasExclusion === false && "end the description with “Do not use for …”",
      facts.hasScopeBoundary === false && "add a Scope Boundary table of nearby requests and what to use instead",
    ].filter(Boolean);
    if (steps.length === 0) return null;
    return {
      title: "Say what it is not for",
      detail: `So that ${skill.name} is not loaded for neighbouring tasks, ${steps.join(", and ")}.${source}`,
      places: [description.line],
      settles: ["exclusions", "scope-boundary"],
      facts: { hasExclusion: true, hasScopeBoundary: true },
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
