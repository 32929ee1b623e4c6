const ESCAPE_SEQUENCE = /\x1b(?:\[[0-?]{0,64}[ -/]{0,8}[@-~]|\][^\x07\x1b]{0,2048}(?:\x07|\x1b\\))/g;
/** Controls, and the invisible characters that reorder or hide text. Joiners stay: emoji and some scripts need them. */
const INVISIBLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u2060-\u2064\ufeff\u{e0000}-\u{e007f}]/gu;

/** GitHub's runner obeys this wherever it stands in a log. */
const RUNNER_COMMAND = "##[";

/** A stranger's text on one line, with nothing left in it that a terminal or a log would act on. */
export function printable(text: string): string {
  return text
    .replace(ESCAPE_SEQUENCE, "")
    .replace(/[\t\n\v\f\r\x85]/g, " ")
    .replace(INVISIBLE, "")
    .replace(/\s+/g, " ")
    .replaceAll(RUNNER_COMMAND, "## [")
    .trim();
}

/** JSON escapes only the first 32 controls. This escapes the rest too, which changes no value. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent)
    .replace(/[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g, escaped)
    .replaceAll(RUNNER_COMMAND, `##${escaped("[")}`);
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
