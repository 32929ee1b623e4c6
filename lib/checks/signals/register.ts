import { saturate, sumOf } from "../content/scale";
import { rarityOfAll } from "../content/terms";
import { faultShareOf, type Signal } from "./signal";

const STOCK_VERB = /^(?:use|implement|ensure|create|add|provide|include|identify|define|follow|optimi[sz]e|monitor)\b/;
const SURVEY =
  /\b(?:patterns?|best practices|comprehensive|expert|master|guide(?:lines)?|standards|fundamentals|frameworks?|production-(?:ready|grade)|scalable|robust|modern|effective|optimi[sz]\w+|strateg(?:y|ies)|professional|templates?)\b/g;

/** Notes from the field and textbook surveys are worded differently. These signals read English only. */
export const REGISTER_SIGNALS = {
  "subject-terms": {
    label: "Vocabulary of its subject",
    effect: "helps",
    reads: "words",
    measure({ statements, words, rarities }) {
      const rare = sumOf(statements, ({ credit, tokens }) => credit * rarityOfAll(tokens, rarities));
      return { value: rare / (words + 30), places: [] };
    },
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
      const long = sumOf(statements, ({ credit, longWords }) => credit * longWords);
      return { value: long / (words + 30), places: [] };
    },
  },
} satisfies Record<string, Signal>;
