const LATIN = /^[\x20-\x7E\u00A1-\u00AC\u00AE-\u00FF–—‘’“”…]*$/;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
/** Joiners, variation selectors and skin tones: an emoji still reads without them. */
const EMOJI_GLUE = /\u200D|\p{Variation_Selector}|\p{Emoji_Modifier}/gu;

export function isLatin(text: string): boolean {
  return LATIN.test(text);
}

/**
 * The part of a text that the preview image can draw. Its renderer would fetch any other glyph from the internet, so
 * each run of them becomes an ellipsis. Empty when nothing else is left.
 */
export function drawable(text: string, hasGlyph: (codePoint: number) => boolean): string {
  const kept = Array.from(text.normalize("NFC").replace(EMOJI_GLUE, "").replace(/\s+/g, " "), (character) =>
    isLatin(character) || (VISIBLE.test(character) && hasGlyph(character.codePointAt(0) ?? 0)) ? character : "…",
  ).join("");
  return /[^… ]/.test(kept) ? kept.replace(/…+/g, "…").trim() : "";
}
