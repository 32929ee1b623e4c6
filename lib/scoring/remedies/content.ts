import { judgeFreedom } from "@/lib/checks/content/design-pattern";
import { namingStemsOf } from "@/lib/checks/content/empty-wording";
import type { Subject } from "@/lib/checks/content/subject";
import type { WeighedStatement } from "@/lib/checks/content/substance";
import { isFragment } from "@/lib/checks/signals/knowledge";
import { isWarning } from "@/lib/checks/signals/practice";
import { count } from "@/lib/model/words";
import { dispensableSections, headingsOf } from "../failure-patterns";
import { quotedPassage, shortListOf } from "../wording";
import type { Remedy } from "./remedy";

// Each remedy would rather stay silent than ask for what is there, so the patterns that excuse a skill are generous.

/** An order to choose that leaves the grounds to the reader. */
const OPEN_CHOICE =
  /(?:^|[.:,] |and )(?:choose|select|pick|decide|determine|use|apply|set) [^.,:]{0,30}\b(?:appropriate|suitable|right|best|proper|relevant)\b[^(:—]{0,40}$|(?:选择|選擇).{0,6}(?:合适|适当|合適)|酌情/;
const GIVES_GROUNDS = /`|\b(?:based on|according to|see|below|above|for)\b|:$/;
const FLAG = /^`--[a-z][\w-]{1,30}/;
/** An entry with a value, a quotation or a question is complete as it stands. */
const COMPLETE_ENTRY = /[:：=→\d"“?？(（]| [-–—] /;
/** One clause that forbids something and stops. */
const BARE_BAN = /^(?:never|do not|don't|avoid) (?:(?! [-–] )[^.,;:(—→]){5,120}\.?$/;
const EMPTY_WARNING = /\b(?:be careful|take care|be mindful|be cautious)\b[^,:;—]{0,60}$|小心/;
const EXAMPLE =
  /\b(?:examples?|samples?|e\.g\.|for instance|walk-?through)|示例|例如|例:|ejemplo|exemple|beispiel|пример/i;
const CHECK = /\b(?:check\w*|verif\w+|validat\w+|tests?|review\w*|confirm\w*|ensure|make sure)\b/i;
const RECOVERY =
  /\b(?:fail\w*|errors?|troubleshoot\w*|limitations|fall ?backs?|retry|if (?:not?|you cannot)|otherwise)\b/i;

/** Something that a skill has this many times is not asked for. */
const ENOUGH = 3;
const SENTENCE_WORDS = 6;
const MANY_FRAGMENTS = { count: 6, share: 0.4 };

const mentions = ({ main }: Subject, pattern: RegExp): boolean => main.blocks.some(({ text }) => pattern.test(text));

/** A case can be shown in a code block, in prose under a word such as "example", or in a file of its own. */
function hasExample({ samples, statements, main, companions }: Subject): boolean {
  const isShown = ({ text, block }: WeighedStatement): boolean =>
    (EXAMPLE.test(text) || EXAMPLE.test(main.sections[block.section]?.heading.slice(0, 200) ?? "")) &&
    namingStemsOf(text).length >= ENOUGH;
  return (
    samples.some(({ newLines }) => newLines > 0) ||
    statements.some(isShown) ||
    statements.filter(({ codeSpans }) => codeSpans.some((span) => span.includes(" "))).length >= ENOUGH ||
    companions.files.some(({ role, mention, isSkeleton }) => role !== "script" && mention && !isSkeleton)
  );
}

/** The consequence or the grounds often follow in the same paragraph or item, or in the list below it. */
function goesOn({ block }: WeighedStatement, next: WeighedStatement | undefined): boolean {
  return next?.block === block || (block.kind === "list-item" && (next?.block.depth ?? 0) > (block.depth ?? 0));
}

function standsAlone(statement: WeighedStatement, next: WeighedStatement | undefined): boolean {
  const { block, opensBlock, cues } = statement;
  return (
    opensBlock && !goesOn(statement, next) && !cues.has("reason") && !cues.has("contrast") && block.kind !== "table-row"
  );
}

export const CONTENT_REMEDIES: Record<string, Remedy> = {
  "replace-padding"({ subject: { statements, skill }, profile: { facts } }) {
    const padded = statements
      .filter(({ text, codeSpans }) => codeSpans.length === 0 && !/["“]|[:：]$/.test(text))
      .filter(
        ({ size, padding, substance }) => size >= SENTENCE_WORDS && (facts.isHollow ? substance < 0.25 : padding > 0.6),
      )
      .sort((left, right) => left.credit + left.specificity - right.credit - right.specificity);
    if (!facts.isHollow && padded.length < Math.max(15, statements.length / 5)) return null;
    const example = padded[0] && `Lines such as ${quotedPassage(padded[0])} could stand in a skill on any subject. `;
    return {
      title: example ? "Replace general advice with facts" : "Write the instructions",
      detail: `${example ?? ""}Write down what is true of ${skill.name} alone: the cases, numbers and mistakes that you had to find out.`,
      places: padded,
      improves: ["guidance", "tool-advice", "exact-names", "little-content"],
      isOpenEnded: !facts.isHollow,
      facts: { padding: 0, isHollow: false },
    };
  },

  "cut-basics"({ sections }) {
    const known = dispensableSections(sections);
    if (known.length === 0) return null;
    return {
      title: "Cut what a model already knows",
      detail: `Delete ${headingsOf(known)}. ${known.length === 1 ? "It says" : "They say"} what something is or why it is good, and not what to do.`,
      places: known.map(({ line }) => line),
      edits: known,
      detailIfHarmful: `In place of ${headingsOf(known)}, write what a capable newcomer would get wrong. A model knows what things are.`,
    };
  },

  "explain-warnings"({ subject, profile: { facts } }) {
    if (facts.warnings === null) return null;
    const { statements, samples, skill } = subject;
    const warnings = statements.filter(isWarning);
    const alone = statements.filter((each, index) => standsAlone(each, statements[index + 1]));
    const bans = alone.filter(({ text }) => BARE_BAN.test(text));
    const isHabit = bans.length >= ENOUGH && bans.length * ENOUGH >= warnings.length;
    const bare = [...alone.filter(({ text }) => EMPTY_WARNING.test(text)), ...(isHabit ? bans : [])];
    const [first] = bare;
    const warns =
      warnings.length > 0 ||
      samples.some((sample) => sample.warns) ||
      statements.some(({ topics }) => topics.has("recovery"));
    if (!first && warns) return null;
    return {
      title: first ? "Give each warning its consequence" : "Name the mistakes that cost you time",
      detail: first
        ? `${quotedPassage(first)} does not say what goes wrong${bare.length > 1 ? ` (${bare.length} warnings are like this)` : ""}. Say what the mistake breaks and what to do instead.`
        : `No warning was found in SKILL.md. List what you have seen go wrong when ${skill.name} is used: the mistake, what it breaks and what to do instead.`,
      places: bare,
      improves: ["warnings", "warning-share", "explained-warnings", "pitfall-list", "reasons"],
      isOpenEnded: bare.length < ENOUGH,
      facts: { warnings: "specific" },
    };
  },

  "expand-bare-lists"({ subject: { statements } }) {
    const fragments = statements.filter(
      (each, index) =>
        isFragment(each) &&
        each.size < 5 &&
        !each.block.ordered &&
        each.block.links.length === 0 &&
        !each.topics.has("whenToUse") &&
        !each.topics.has("output") &&
        !COMPLETE_ENTRY.test(each.text) &&
        standsAlone(each, statements[index + 1]),
    );
    const [shortest] = fragments.toSorted((left, right) => left.size - right.size);
    if (!shortest || fragments.length < Math.max(MANY_FRAGMENTS.count, statements.length * MANY_FRAGMENTS.share))
      return null;
    return {
      title: "Turn bare list items into instructions",
      detail: `${count(fragments.length, "list item")}, such as ${quotedPassage(shortest)}, have four words or fewer. Where one only names a topic, say what to do about it.`,
      places: [shortest, ...fragments],
      isOpenEnded: fragments.length < 20,
      improves: ["bare-lists", "full-explanations"],
    };
  },

  "add-decision-rules"({ subject: { statements, skill, words, companions }, profile: { facts } }) {
    const open = statements.filter(
      (each, index) =>
        !each.isAdvice &&
        OPEN_CHOICE.test(each.text) &&
        !GIVES_GROUNDS.test(each.text) &&
        !goesOn(each, statements[index + 1]),
    );
    const options = statements.filter(({ text, isAdvice }) => !isAdvice && text.length < 300 && FLAG.test(text));
    const flags = [...new Set(options.map(({ text }) => `${FLAG.exec(text)?.[0]}\``))];
    const decides = statements.some(({ isAdvice, block }) => isAdvice || block.kind === "table-row");
    const isWhole = words >= 50 && companions.files.length === 0 && facts.warnings !== null;
    const fix = { title: "Show how to choose", isOpenEnded: open.length < 2 };
    const improves = ["ways-of-thinking", "distinctions", "qualified-rules"] as const;
    if (open[0]) {
      const detail = `${quotedPassage(open[0])} leaves the choice open. Give the question that settles it, the default, and the case in which the default is wrong.`;
      return { ...fix, improves, detail, places: open };
    }
    if (flags.length >= ENOUGH) {
      const detail = `It lists ${shortListOf(flags)} without saying when each is the right one. Name the situation that calls for each option that is not obvious.`;
      return { ...fix, improves, detail, places: options };
    }
    const detail = `No line of SKILL.md sets a condition. Where an expert would stop and decide in the work of ${skill.name}, write down what they look at, their default, and the exception.`;
    return decides || !isWhole ? null : { ...fix, improves, detail, places: [] };
  },

  "add-checks"({ subject }) {
    const { shape, language, skill } = subject;
    if (shape.steps === 0 || language.depth !== "words") return null;
    const lacksCheck = !mentions(subject, CHECK);
    const lacksRecovery = shape.commandLines > 0 && !mentions(subject, RECOVERY);
    if (!lacksCheck && !lacksRecovery) return null;
    const wanted = [lacksCheck && "the sign that it worked", lacksRecovery && "the next move when it fails"];
    return {
      title: lacksCheck ? "Say how to check the result" : "Say what to do when a step fails",
      detail: `For the step of ${skill.name} that is most likely to go wrong, give ${wanted.filter(Boolean).join(", and ")}.`,
      places: [],
      isOpenEnded: true,
      improves: ["checkpoints", "fallbacks", "troubleshooting"],
    };
  },

  "add-example": ({ subject }) =>
    hasExample(subject)
      ? null
      : {
          title: "Add one worked case",
          detail: `Take one real request for ${subject.skill.name} from start to end, with the exact input and the result to expect.`,
          places: [],
          improves: ["examples", "quoted-cases"],
        },

  // The opposite advice, to loosen a creative skill, would rest on one word of its description and could do harm.
  "match-freedom": ({ subject, profile }) =>
    profile.facts.isFreedomMismatched && judgeFreedom(subject).suited === "low"
      ? {
          title: "Be exact where a mistake is costly",
          detail: `${judgeFreedom(subject).reason} Give the exact command or order of steps for whatever is hard to undo.`,
          places: [],
          improves: ["commands"],
          facts: { isFreedomMismatched: false },
        }
      : null,
};
