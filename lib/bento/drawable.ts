const OUTSIDE_FONT = /[^\x20-\x7E\u00A1-\u00AC\u00AF-\u00FF–—‘’“”…]+|©/gu;

/**
 * What the preview image's Latin font can draw. Its renderer would fetch any other glyph from the internet, so each
 * run of them becomes an ellipsis. Empty when no letter or digit is left.
 */
export function drawable(text: string): string {
  const kept = text.normalize("NFC").replace(/\s+/g, " ").replace(OUTSIDE_FONT, "…").trim();
  return /[\p{L}\p{N}]/u.test(kept) ? kept : "";
}
