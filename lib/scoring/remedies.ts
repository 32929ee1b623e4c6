import type { Place } from "@/lib/checks/content/cite";
import { judgeFreedom } from "@/lib/checks/content/design-pattern";
import { isFragment } from "@/lib/checks/signals/knowledge";
import { orphans, usedReferences } from "@/lib/checks/signals/layout";
import { isExplained, isWarning } from "@/lib/checks/signals/practice";
import type { SignalId } from "@/lib/checks/signals/signals";
import type { Facts } from "./facts";
import { headingsOf, isVagueWarning, largestSections, type Diagnosis } from "./failure-patterns";
import { listOf, plural, quoted } from "./wording";

export interface Proposal {
  title: string;
  detail: string;
  places: Place[];
  /** Signals that the fix brings level with strong skills. */
  improves?: SignalId[];
  /** Signals that it settles outright: to 1 if they help, to 0 if they hurt. */
  settles?: SignalId[];
  facts?: Partial<Facts>;
}

export type Remedy = (diagnosis: Diagnosis) => Proposal | null;

/** Where the work is described: the largest sections that are more than sample code or an introduction. */
function mainSections({ sections }: Diagnosis): Diagnosis["sections"] {
  const working = sections.filter(({ type }) => type !== "redundant");
  return largestSections(working.length > 0 ? working : sections).slice(0, 2);
}
const where = (diagnosis: Diagnosis): string => headingsOf(mainSections(diagnosis)) || "the body";
const linesOf = (sections: Diagnosis["sections"]): Place[] => sections.map(({ line }) => line);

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
    if (profile.facts.hasTrigger === null || (description.namesSituation && description.words.length >= 20))
      return null;
    const inBody = statements.find(({ topics, block }) => topics.has("whenToUse") && block.kind === "list-item");
    const source = inBody
      ? `The body has the material at line ${inBody.block.line} (${quoted(inBody.block.text)}), where it is read too late.`
      : `Now it reads ${quoted(skill.description)}.`;
    return {
      title: description.hasTrigger
        ? "Make the description's triggers concrete"
        : "Say when to use it in the description",
      detail: `Add “Use when …” with the situations that call for ${skill.name}, and quote two or three requests as a user would type them. ${source}`,
      places: [description.line, ...(inBody ? [inBody] : [])],
      settles: ["trigger", "trigger-situation", "thin-description"],
      improves: ["keywords", "quoted-requests"],
      facts: { hasTrigger: true },
    };
  },

  "draw-limits"({ subject: { description, skill }, profile: { facts } }) {
    const steps = [
      facts.hasExclusion === false && "end the description with “Do not use for …”",
      facts.hasScopeBoundary === false && "add a Scope Boundary table of nearby requests and what to use instead",
    ].filter(Boolean);
    if (steps.length === 0) return null;
    return {
      title: "Say what it is not for",
      detail: `So that ${skill.name} is not loaded for neighbouring tasks, ${steps.join(", and ")}.`,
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

export const LAYOUT_REMEDIES: Record<string, Remedy> = {
  "split-into-references"(diagnosis) {
    const { lines, companions } = diagnosis.subject;
    if (lines < (companions.files.length > 0 ? 300 : 150)) return null;
    const largest = largestSections(diagnosis.sections).slice(0, 3);
    return {
      title: `Move detail out of the ${lines}-line SKILL.md`,
      detail: `Start with ${headingsOf(largest) || "the longest parts"}. Put each in references/, and leave a line that says when to read it.`,
      places: linesOf(largest),
      settles: ["single-file", "overlength"],
      improves: ["references", "detail-on-demand", "load-conditions", "pointers-in-steps"],
      facts: { lines: Math.min(lines, 299), companions: "real", hasLoadConditions: true },
    };
  },

  "index-files"({ subject, profile: { facts } }) {
    const references = usedReferences(subject);
    if (references.length === 0 || facts.hasLoadConditions === null) return null;
    if (facts.hasIndexTable && facts.hasLoadConditions && facts.hasDoNotLoad) return null;
    const unguided = references.filter(({ hasLoadCondition }) => !hasLoadCondition);
    const files = unguided.length > 0 ? unguided : references;
    return {
      title: unguided.length > 0 ? "Say when to load each reference file" : "Complete the File Index",
      detail: `Near the top, give ${listOf(files.map(({ path }) => path))} a row in a table with the columns File, Load when and Do not load.`,
      places: files.flatMap(({ mention }) => mention?.line ?? []),
      settles: ["file-index", "index-table", "do-not-load"],
      improves: ["load-conditions"],
      facts: { hasIndexTable: true, hasLoadConditions: true, hasDoNotLoad: true },
    };
  },

  "link-orphans"({ subject }) {
    const files = orphans(subject).filter(({ role }) => role !== "asset");
    if (files.length === 0) return null;
    const hasReference = files.some(({ role }) => role === "reference");
    return {
      title: `Point to ${plural(files.length, "unused file")}`,
      detail: `Nothing leads to ${listOf(files.map(({ path }) => path))}. Name each at the step that needs it, or delete it.`,
      places: [],
      settles: ["orphaned-files"],
      improves: hasReference ? ["references", "pointers-in-steps", "detail-on-demand"] : ["bundled-tools"],
    };
  },

  "add-missing-files": ({ subject: { companions } }) =>
    companions.missing.length === 0
      ? null
      : {
          title: `Ship ${plural(companions.missing.length, "missing file")}`,
          detail: `SKILL.md sends the agent to ${listOf(companions.missing.map(({ path }) => path))}, which the skill does not include. Add what is missing or drop the pointer.`,
          places: companions.missing.map(({ mention }) => mention.line),
          settles: ["missing-files"],
          improves: ["references"],
          facts: { companions: "real" },
        },

  "fill-skeletons"({ subject }) {
    const files = subject.companions.files.filter(({ isSkeleton }) => isSkeleton);
    if (files.length === 0) return null;
    return {
      title: `Fill or delete ${plural(files.length, "empty file")}`,
      detail: `An agent that opens ${listOf(files.map(({ path }) => path))} finds next to nothing.`,
      places: files.flatMap(({ mention }) => mention?.line ?? []),
      improves: ["references", "detail-on-demand"],
      facts: { companions: "real" },
    };
  },
};

export const CONTENT_REMEDIES: Record<string, Remedy> = {
  "replace-padding"({ subject: { statements, skill }, profile: { facts } }) {
    if (!facts.isHollow && facts.padding < Math.max(15, statements.length / 5)) return null;
    const padded = statements.filter(
      ({ isAdvice, credit, substance }) => (isAdvice && credit < 0.6) || (facts.isHollow && substance < 0.25),
    );
    const example =
      padded[0] &&
      `Lines such as ${quoted(padded[0].block.text)} repeat a formula or have little tie to the rest of the skill. `;
    return {
      title: example ? "Replace general advice with facts" : "Write the instructions",
      detail: `${example ?? ""}Write down what is true of ${skill.name} alone: the commands, limits and mistakes that you had to find out.`,
      places: padded,
      improves: ["guidance", "tool-advice", "exact-names", "little-content"],
      facts: { padding: 0, isHollow: false },
    };
  },

  "cut-basics"({ sections, ratio }) {
    const known = largestSections(sections.filter(({ type }) => type === "redundant"));
    if (ratio.redundant < 15 || known.length === 0) return null;
    return {
      title: "Cut what a model already knows",
      detail: `About ${ratio.redundant}% of the text adds little, most of it in ${headingsOf(known.slice(0, 3))}. Keep only what would surprise a capable newcomer.`,
      places: linesOf(known),
      improves: ["tutorial-sections", "library-code", "vague-wording", "section-depth"],
      facts: { isPrimer: false },
    };
  },

  "explain-warnings"(diagnosis) {
    const { statements } = diagnosis.subject;
    if (diagnosis.profile.facts.warnings === null) return null;
    const bare = statements.filter(
      (each) => isVagueWarning(each) || (isWarning(each) && !isExplained(each) && each.words.length >= 3),
    );
    const [first] = bare;
    return {
      title: first ? "Give each warning its consequence" : "Name the mistakes that cost you time",
      detail: first
        ? `${quoted(first.block.text)} does not say what goes wrong${bare.length > 1 ? ` (${bare.length} warnings are like this)` : ""}. Name the exact mistake, what it breaks and what to do instead.`
        : `List what really goes wrong in ${where(diagnosis)}: the mistake, what it breaks and what to do instead.`,
      places: first ? bare : linesOf(mainSections(diagnosis)),
      improves: ["warnings", "warning-share", "explained-warnings", "pitfall-list", "reasons"],
      facts: { warnings: "specific" },
    };
  },

  "expand-bare-lists"({ subject: { statements } }) {
    const fragments = statements.filter(isFragment);
    if (!fragments[0] || fragments.length < 6) return null;
    return {
      title: "Turn bare list items into instructions",
      detail: `${fragments.length} items, such as ${quoted(fragments[0].block.text)}, name a topic and stop. Say what to do about each, or delete it.`,
      places: fragments,
      improves: ["bare-lists", "full-explanations"],
    };
  },

  "add-decision-rules": (diagnosis) => ({
    title: "Show how to choose",
    detail: `Where ${where(diagnosis)} ${mainSections(diagnosis).length > 1 ? "leave" : "leaves"} a choice, give the question that settles it, the default, and the case in which the default is wrong.`,
    places: linesOf(mainSections(diagnosis)),
    improves: ["ways-of-thinking", "distinctions", "qualified-rules"],
  }),

  "add-checks"(diagnosis) {
    const step = diagnosis.subject.statements.findLast(({ block, topics }) => block.ordered && topics.has("steps"));
    const target = step ? `steps such as ${quoted(step.block.text)}` : where(diagnosis);
    return {
      title: "Say how to check the result, and what to do on failure",
      detail: `For ${target}, give the sign that it worked, and the next move when it did not.`,
      places: step ? [step] : linesOf(mainSections(diagnosis)),
      improves: ["checkpoints", "fallbacks", "troubleshooting"],
    };
  },

  "add-example": (diagnosis) =>
    diagnosis.subject.samples.length > 0
      ? null
      : {
          title: "Add one worked case",
          detail: `Show ${where(diagnosis)} on a real request, with the exact input and the result to expect.`,
          places: linesOf(mainSections(diagnosis)),
          improves: ["examples", "quoted-cases"],
        },

  "match-freedom": ({ subject, profile }) =>
    profile.facts.isFreedomMismatched
      ? {
          title: "Match the detail to the task",
          detail: `${judgeFreedom(subject).reason} Be exact where a mistake is costly, and open where several results are good.`,
          places: [subject.description.line],
          improves: ["commands"],
          facts: { isFreedomMismatched: false },
        }
      : null,
};
