import type { Citable } from "@/lib/checks/content/cite";
import { judgeFreedom } from "@/lib/checks/content/design-pattern";
import { isFragment } from "@/lib/checks/signals/knowledge";
import { isExplained, isWarning } from "@/lib/checks/signals/practice";
import { headingsOf, isVagueWarning, largestSections, type Diagnosis } from "../failure-patterns";
import { OPENING } from "../section-marks";
import { quotedPassage, shortListOf } from "../wording";
import type { Remedy } from "./remedy";

/** An order to choose that leaves the grounds to the reader. */
const OPEN_CHOICE =
  /(?:^|[.:,] |and )(?:choose|select|pick|decide|determine|use|apply|set) [^.,:]{0,30}\b(?:appropriate|suitable|right|best|proper|relevant)\b|(?:选择|選擇).{0,6}(?:合适|适当|合適)|酌情/;
const GIVES_GROUNDS = /`|\b(?:based on|according to|see|below|above)\b|:$/;
const PRELIMINARY =
  /\b(?:overview|when to|set ?up|install\w*|prerequisites|directory|resources|references|related|see also|tips)\b/i;
const STEP = /^(?:step|phase) \d/i;
const FLAG = /^`--[a-z][\w-]{1,30}/;
/** An entry with a value, a quotation or a question is complete as it stands. */
const COMPLETE_ENTRY = /[:：=→\d"“?？(（]| [-–—] /;

/** Where the work is described: the largest sections that are more than sample code or an introduction. */
function mainSections({ sections }: Diagnosis): Diagnosis["sections"] {
  const named = sections.filter(
    ({ heading }, index) => heading !== OPENING && (index > 0 || sections.length <= 2) && !PRELIMINARY.test(heading),
  );
  const working = named.filter(({ type, lookupShare }) => type !== "redundant" && lookupShare < 0.8);
  return largestSections(working.length > 0 ? working : named).slice(0, 2);
}
const where = (diagnosis: Diagnosis): string =>
  headingsOf(mainSections(diagnosis)) || `the work of ${diagnosis.subject.skill.name}`;
const linesOf = (sections: Diagnosis["sections"]): Citable[] => sections.map(({ line }) => line);

function mainPlaces(diagnosis: Diagnosis): Citable[] {
  const lines = linesOf(mainSections(diagnosis));
  return lines.length > 0 ? lines : diagnosis.subject.statements.slice(0, 1);
}

export const CONTENT_REMEDIES: Record<string, Remedy> = {
  "replace-padding"({ subject: { statements, skill }, profile: { facts } }) {
    if (!facts.isHollow && facts.padding < Math.max(15, statements.length / 5)) return null;
    const padded = statements
      .filter(({ isAdvice, credit, substance }) => (isAdvice && credit < 0.6) || (facts.isHollow && substance < 0.25))
      .sort((left, right) => left.credit + left.specificity - right.credit - right.specificity);
    const example =
      padded[0] &&
      `Lines such as ${quotedPassage(padded[0])} could stand in a skill on any subject, or repeat a formula. `;
    return {
      title: example ? "Replace general advice with facts" : "Write the instructions",
      detail: `${example ?? ""}Write down what is true of ${skill.name} alone: the cases, numbers and mistakes that you had to find out.`,
      places: padded,
      improves: ["guidance", "tool-advice", "exact-names", "little-content"],
      isOpenEnded: !facts.isHollow,
      facts: { padding: 0, isHollow: false },
    };
  },

  "cut-basics"({ sections, ratio }) {
    const known = largestSections(sections.filter(({ type, heading }) => type === "redundant" && !STEP.test(heading)));
    const [largest] = known;
    if (ratio.redundant < 15 || !largest) return null;
    const move =
      largest.lookupShare > 0.5
        ? "Drop the code that a model could write unaided, and keep the lines that it would get wrong."
        : "Keep only what would surprise a capable newcomer.";
    return {
      title: "Cut what a model already knows",
      detail: `About ${ratio.redundant}% of the text reads as common knowledge, above all ${headingsOf(known.slice(0, 3))}. ${move}`,
      places: linesOf(known),
      improves: ["tutorial-sections", "library-code", "vague-wording", "section-depth"],
      cuts: ratio.redundant / 200,
      facts: { isPrimer: false },
    };
  },

  "explain-warnings"(diagnosis) {
    const { statements } = diagnosis.subject;
    if (diagnosis.profile.facts.warnings === null) return null;
    const bare = statements.filter((each, index) => {
      const next = statements[index + 1];
      // The consequence often follows in the same paragraph, or in the code that the warning leads into.
      if ((next && next.block === each.block) || /[:：]$/.test(each.text)) return false;
      return (
        isVagueWarning(each) || (each.cues.has("warning") && isWarning(each) && !isExplained(each) && each.size >= 3)
      );
    });
    const [first] = bare;
    const hasWarnings = statements.some(isWarning) || diagnosis.subject.samples.some(({ warns }) => warns);
    return {
      title: first ? "Give each warning its consequence" : "Name the mistakes that cost you time",
      detail: first
        ? `${quotedPassage(first)} does not say what goes wrong${bare.length > 1 ? ` (${bare.length} warnings are like this)` : ""}. Name the exact mistake, what it breaks and what to do instead.`
        : `${hasWarnings ? "Add to its warnings" : "It warns of nothing. List"} what you have seen go wrong in ${where(diagnosis)}: the mistake, what it breaks and what to do instead.`,
      places: first ? bare : mainPlaces(diagnosis),
      improves: ["warnings", "warning-share", "explained-warnings", "pitfall-list", "reasons"],
      isOpenEnded: bare.length < 3,
      facts: { warnings: "specific" },
    };
  },

  "expand-bare-lists"({ subject: { statements } }) {
    const fragments = statements.filter(
      (each, index) =>
        isFragment(each) &&
        each.size < 5 &&
        !each.topics.has("whenToUse") &&
        !COMPLETE_ENTRY.test(each.text) &&
        // An item with others beneath it is their heading.
        (statements[index + 1]?.block.depth ?? 0) <= (each.block.depth ?? 0),
    );
    if (!fragments[0] || fragments.length < 6) return null;
    return {
      title: "Turn bare list items into instructions",
      detail: `${fragments.length} items, such as ${quotedPassage(fragments[0])}, name a topic and stop. Say what to do about each, or delete it.`,
      places: fragments,
      isOpenEnded: fragments.length < 20,
      improves: ["bare-lists", "full-explanations"],
    };
  },

  "add-decision-rules"(diagnosis) {
    const { statements } = diagnosis.subject;
    const open = statements.filter(
      ({ text, isAdvice }) => !isAdvice && OPEN_CHOICE.test(text) && !GIVES_GROUNDS.test(text),
    );
    const options = statements.filter(({ text, isAdvice }) => !isAdvice && text.length < 300 && FLAG.test(text));
    const flags = new Set(options.map(({ text }) => `${FLAG.exec(text)?.[0]}\``));
    const { detail, places } = open[0]
      ? {
          detail: `${quotedPassage(open[0])} leaves the choice open. Give the question that settles it, the default, and the case in which the default is wrong.`,
          places: open,
        }
      : flags.size >= 3
        ? {
            detail: `It lists ${shortListOf([...flags])} without saying when each is the right one. Name the situation that calls for each option that is not obvious.`,
            places: options,
          }
        : {
            detail: `Where an expert would stop and decide in ${where(diagnosis)}, write down what they look at, their default, and the exception.`,
            places: mainPlaces(diagnosis),
          };
    return {
      title: "Show how to choose",
      detail,
      places,
      isOpenEnded: open.length < 2,
      improves: ["ways-of-thinking", "distinctions", "qualified-rules"],
    };
  },

  "add-checks"(diagnosis) {
    const step = diagnosis.subject.statements.findLast(({ block, topics }) => block.ordered && topics.has("steps"));
    const target = step ? `steps such as ${quotedPassage(step)}` : where(diagnosis);
    return {
      title: "Say how to check the result, and what to do on failure",
      detail: `For ${target}, give the sign that it worked, and the next move when it did not.`,
      places: step ? [step] : mainPlaces(diagnosis),
      isOpenEnded: !step,
      improves: ["checkpoints", "fallbacks", "troubleshooting"],
    };
  },

  "add-example": (diagnosis) =>
    diagnosis.subject.samples.length > 0
      ? null
      : {
          title: "Add one worked case",
          detail: `Take one real request through ${where(diagnosis)}, with the exact input and the result to expect.`,
          places: mainPlaces(diagnosis),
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
