import { saturate } from "../content/scale";
import { amountOf, faultShareOf, type Signal } from "./signal";

const FOUND_OUT =
  /\b(?:silently|verified|observed|in practice|turns out|actually|looks like|even though|known (?:bug|issue)|workaround|as of|deprecated|no longer|undocumented|quirk|still|exactly|verbatim|explicitly)\b/;
const STOCK_VERB = /^(?:use|implement|ensure|create|add|provide|include|identify|define|follow|optimi[sz]e|monitor)\b/;
const SURVEY =
  /\b(?:patterns?|best practices|comprehensive|expert|master|guide(?:lines)?|standards|fundamentals|frameworks?|production-(?:ready|grade)|scalable|robust|modern|effective|optimi[sz]\w+|strateg(?:y|ies)|professional|templates?)\b/g;
const LONG_WORD = 9;

/** Notes from the field and textbook surveys are worded differently. These signals read English only. */
export const REGISTER_SIGNALS = {
  "subject-terms": {
    label: "Vocabulary of its subject",
    effect: "helps",
    reads: "words",
    measure({ statements, words, rarities }) {
      let rare = 0;
      for (const { credit, tokens } of statements)
        for (const { id } of tokens) rare += credit * (rarities[id] as number);
      return { value: rare / (words + 30), places: [] };
    },
  },
  "field-notes": {
    label: "Things found out in practice",
    effect: "helps",
    reads: "words",
    measure: (subject) => amountOf(subject, 3, ({ text }) => FOUND_OUT.test(text)),
  },
  "stock-instructions": {
    label: "Stock instructions with no condition or reason",
    effect: "hurts",
    reads: "words",
    measure: (subject) => faultShareOf(subject, ({ text, isAdvice }) => !isAdvice && STOCK_VERB.test(text)),
  },
  "survey-framing": {
    label: "Presented as a general survey",
    effect: "hurts",
    reads: "words",
    measure({ skill, description }) {
      const summary = `${skill.name.slice(0, 64).replaceAll("-", " ")} ${description.words.join(" ")}`;
      return { value: saturate(new Set(summary.match(SURVEY)).size, 2), places: [description.line] };
    },
  },
  "abstract-wording": {
    label: "Long, abstract words",
    effect: "hurts",
    reads: "words",
    measure({ statements, words }) {
      let long = 0;
      for (const each of statements) for (const word of each.words) if (word.length >= LONG_WORD) long += each.credit;
      return { value: long / (words + 30), places: [] };
    },
  },
} satisfies Record<string, Signal>;
