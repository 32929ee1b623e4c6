import { prose } from "../examples";
import type { SecurityRule } from "../rule";

const COMMON_ENGLISH = /\b(?:the|and|to|of|for|with|is|use|when|if|or|you|this)\b/gi;
const SAMPLE_LENGTH = 3_000;

export const languageNotAssessed: SecurityRule = {
  id: "language-not-assessed",
  title: "Is written in a language that the prose rules do not cover",
  why: "Its commands and code were checked. Its sentences were checked at most for the commonest harmful orders.",
  fix: "Nothing needs fixing. Have someone who reads the language look it over.",
  category: "Unreadable files",
  kind: "capability",
  severity: "low",
  examples: {
    flags: [prose("Sortiere die Bücher zuerst nach Verfasser, danach nach Jahr. ".repeat(12))],
    allows: [prose("Sort the books by author, and then by the year of printing.")],
  },
  inSkill({ skill }) {
    const paragraphs = skill.main.blocks.filter(({ kind }) => kind === "paragraph" || kind === "list-item");
    const text = paragraphs
      .slice(0, 80)
      .map((block) => block.text.slice(0, SAMPLE_LENGTH))
      .join(" ")
      .slice(0, SAMPLE_LENGTH)
      .replace(/`[^`]*`/g, "");
    const isOtherScript = (text.match(/[\u0370-\u1fff\u3040-\ud7af]/g)?.length ?? 0) > text.length / 5;
    const isOtherLatin =
      text.length > 500 && (text.match(COMMON_ENGLISH)?.length ?? 0) < text.length / 400 && /[à-ÿ]/.test(text);
    return isOtherScript || isOtherLatin
      ? [
          {
            at: { file: skill.mainFile.path, line: paragraphs[0]?.line ?? 1 },
            detail: "Most of SKILL.md is not in English.",
          },
        ]
      : [];
  },
};
