import type { Place } from "@/lib/checks/content/cite";
import { judgeFreedom } from "@/lib/checks/content/design-pattern";
import { isFragment } from "@/lib/checks/signals/knowledge";
import { isExplained, isWarning } from "@/lib/checks/signals/practice";
import { headingsOf, isVagueWarning, largestSections, type Diagnosis } from "../failure-patterns";
import { quotedPassage } from "../wording";
import type { Remedy } from "./remedy";

const OPEN_CHOICE =
  /\b(?:choose|select|pick|consider|appropriate|suitable|as needed|either|optionally)\b|选择|選擇|酌情|适当/;

/** Where the work is described: the largest sections that are more than sample code or an introduction. */
function mainSections({ sections }: Diagnosis): Diagnosis["sections"] {
  const working = sections.filter(({ type }) => type !== "redundant");
  return largestSections(working.length > 0 ? working : sections).slice(0, 2);
}
const where = (diagnosis: Diagnosis): string => headingsOf(mainSections(diagnosis)) || "the body";
const linesOf = (sections: Diagnosis["sections"]): Place[] => sections.map(({ line }) => line);

export const CONTENT_REMEDIES: Record<string, Remedy> = {
  "replace-padding"({ subject: { statements, skill }, profile: { facts } }) {
    if (!facts.isHollow && facts.padding < Math.max(15, statements.length / 5)) return null;
    const padded = statements.filter(
      ({ isAdvice, credit, substance }) => (isAdvice && credit < 0.6) || (facts.isHollow && substance < 0.25),
    );
    const example =
      padded[0] &&
      `Lines such as ${quotedPassage(padded[0])} repeat a formula or have little tie to the rest of the skill. `;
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
      cuts: ratio.redundant / 200,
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
        ? `${quotedPassage(first)} does not say what goes wrong${bare.length > 1 ? ` (${bare.length} warnings are like this)` : ""}. Name the exact mistake, what it breaks and what to do instead.`
        : `List what really goes wrong in ${where(diagnosis)}: the mistake, what it breaks and what to do instead.`,
      places: first ? bare : linesOf(mainSections(diagnosis)),
      improves: ["warnings", "warning-share", "explained-warnings", "pitfall-list", "reasons"],
      facts: { warnings: "specific" },
    };
  },

  "expand-bare-lists"({ subject: { statements } }) {
    const fragments = statements.filter((each) => isFragment(each) && !/[:："”]$/.test(each.text));
    if (!fragments[0] || fragments.length < 6) return null;
    return {
      title: "Turn bare list items into instructions",
      detail: `${fragments.length} items, such as ${quotedPassage(fragments[0])}, name a topic and stop. Say what to do about each, or delete it.`,
      places: fragments,
      improves: ["bare-lists", "full-explanations"],
    };
  },

  "add-decision-rules"(diagnosis) {
    const open = diagnosis.subject.statements.filter(
      ({ text, cues, topics, words }) =>
        words.length >= 5 &&
        OPEN_CHOICE.test(text) &&
        !text.includes("`") &&
        !cues.has("condition") &&
        !topics.has("whenToUse"),
    );
    const [first] = open;
    const target = first
      ? `${quotedPassage(first)} leaves a choice open. There and in like places`
      : `For each choice in ${where(diagnosis)}`;
    return {
      title: "Show how to choose",
      detail: `${target}, give the question that settles it, the default, and the case in which the default is wrong.`,
      places: first ? open : linesOf(mainSections(diagnosis)),
      improves: ["ways-of-thinking", "distinctions", "qualified-rules"],
    };
  },

  "add-checks"(diagnosis) {
    const step = diagnosis.subject.statements.findLast(({ block, topics }) => block.ordered && topics.has("steps"));
    const target = step ? `steps such as ${quotedPassage(step)}` : where(diagnosis);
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
