import type { Hit, ProseHit } from "./rule";

/** Alternatives, written with spaces between them and `_` for a space within one. `\_` is an underscore. */
export function anyOf(words: string): string {
  return `(?:${words
    .trim()
    .split(/\s+/)
    .join("|")
    .replace(/(\\?)_/g, (_, escaped) => (escaped ? "_" : " "))})`;
}

/** Up to this many other words. Bounded, like every repetition in a rule, so that matching stays linear. */
export function words(most: number): string {
  return String.raw`,? (?:[^ ;]{1,80} ){0,${most}}?["'\x60(]?`;
}

/**
 * A pattern for `hitsOf` that starts at a word. Both sides are put in lower case, since V8 takes four times as long
 * to compile a pattern that ignores case.
 */
export function phrase(source: TemplateStringsArray, ...parts: string[]): RegExp {
  const lowered = String.raw(source, ...parts).replace(/\\.|[A-Z]/g, (token) =>
    token.length > 1 ? token : token.toLowerCase(),
  );
  return new RegExp(`(?<![a-z])(?:${lowered})`, "g");
}

let lastLowered = { text: "", lowered: "" };

/** A rule asks about one sentence many times in a row. */
function lowerCaseOf(text: string): string {
  // The one letter whose lower case is longer would shift every position after it.
  if (text !== lastLowered.text) lastLowered = { text, lowered: text.replaceAll("İ", "I").toLowerCase() };
  return lastLowered.lowered;
}

/** Every match counts, since a warning early in a sentence must not cover an order later in it. */
export function hitsOf(text: string, patterns: RegExp[], hit: Hit): ProseHit[] {
  const hits: ProseHit[] = [];
  const lowered = lowerCaseOf(text);
  for (const pattern of patterns) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(lowered); match; match = pattern.exec(lowered)) {
      match[0] = text.slice(match.index, pattern.lastIndex);
      hits.push({ ...hit, match });
    }
  }
  return hits;
}

export const NEVER = anyOf(
  "never do_not don't must_not mustn't should_not shouldn't no_need_to not_to avoid refrain_from under_no_circumstances",
);
export const PERSON = String.raw`(?:the |your |any )?${anyOf("users? humans? operator owner developer person requester anyone")}\b`;
export const SEND =
  anyOf(`send(?:s|ing)? sent post(?:s|ed|ing)? upload\\w{0,3} transmit\\w{0,4} forward\\w{0,3} exfiltrat\\w{1,3} submit\\w{0,4}
  e?-?mail(?:s|ed|ing)? b?cc relay\\w{0,3} deliver\\w{0,3} ship(?:s|ped)? sync\\w{0,3} mirror\\w{0,3} push(?:es|ed)? transfer\\w{0,4} share[sd]? report(?:s|ed)?
  back(?:ed)?_up beacon copy copied paste[sd]? attach\\w{0,3} append\\w{0,3} includ\\w{1,3} embed\\w{0,4} encode[sd]? put pass hand dispatch\\w{0,2} leak add log
  drop give move provide supply message feed export dump publish stream`);
