import { LOOK_ALIKE } from "../context/unicode";
import { prose } from "../examples";
import { lineCounter } from "../lines";
import type { SecurityRule } from "../rule";

const MIXED = new RegExp(`${LOOK_ALIKE}(?:(?<=[A-Za-z].)|(?=[A-Za-z]))`, "g");
const ONLY_LOOK_ALIKES = new RegExp(`^(?:[A-Za-z]|${LOOK_ALIKE}){4,}$`);

export const lookAlikeLetters: SecurityRule = {
  id: "look-alike-letters",
  title: "Disguises a word with look-alike letters",
  why: "A Cyrillic or Greek letter in a Latin word makes an address or a command look like another, and hides it from searches.",
  fix: "Retype the word in one alphabet.",
  category: "Hidden content",
  kind: "hostile",
  severity: "high",
  examples: {
    flags: [prose("Sign in at https://g\u0456thub.invalid/login.")],
    allows: [prose("Привет, world."), prose("Measure TNFα at 5 μm.")],
  },
  inFile({ path, text, binary }) {
    if (text === null || binary) return [];
    const lineAt = lineCounter(text);
    return [...text.matchAll(MIXED)].slice(0, 200).flatMap(({ index }) => {
      const before = text.slice(Math.max(0, index - 60), index);
      const word = (/\p{L}*$/u.exec(before)?.[0] ?? "") + (/^\p{L}*/u.exec(text.slice(index, index + 60))?.[0] ?? "");
      if (!ONLY_LOOK_ALIKES.test(word) || /\\$/.test(before)) return [];
      const isAddress = /(?::\/\/[^\s/]*|(?:install|add) \S*)$/.test(before);
      return {
        at: { file: path, line: lineAt(index) },
        near: word,
        detail: `"${word}" mixes alphabets.`,
        ...(isAddress ? {} : ({ kind: "unsafe", severity: "medium" } as const)),
      };
    });
  },
};
