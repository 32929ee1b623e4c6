export const HEADLINE_LIMITS = { characters: 50, words: 10 } as const;
export const ONE_LINER_LENGTH = 100;

export function wordCount(text: string): number {
  return text.trim().split(/\s+/).length;
}

/** Cuts at a word where one is near, and never through a surrogate pair. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const head = text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "");
  const lastSpace = head.lastIndexOf(" ");
  return `${lastSpace > length * 0.6 ? head.slice(0, lastSpace) : head}…`;
}

export function toHeadline(text: string): string {
  const words = text.trim().split(/\s+/);
  const kept = words.slice(0, HEADLINE_LIMITS.words).join(" ");
  return shorten(words.length > HEADLINE_LIMITS.words ? `${kept}…` : kept, HEADLINE_LIMITS.characters);
}

/** To one decimal, with thousands marked. */
export function formatNumber(value: number): string {
  return (Math.sign(value) * tenths(Math.abs(value)) + 0).toLocaleString("en");
}

/** Adding zero turns a negative zero, which JSON cannot keep, into zero. */
export function tenths(value: number): number {
  return Math.round(value * 10) / 10 + 0;
}

export function signed(value: number): string {
  return `${value < 0 ? "−" : "+"}${formatNumber(Math.abs(value))}`;
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? noun : plural}`;
}

export function listOf(parts: readonly string[]): string {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}`;
}

/** Splits our own messages, in which a full stop and a capital letter always part two sentences. */
export function sentencesOf(message: string): string[] {
  return message.split(/(?<=\.)\s+(?=[\p{Lu}`])/u);
}

/** Plain text and `code spans` in turn, starting with plain text. */
export function splitCodeSpans(text: string): string[] {
  return text.split(/`([^`\n]{1,200})`/);
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** In UTC, so that the server and every reader show the same day. Text that is no date is returned as it is. */
export function formatDate(text: string): string {
  const date = new Date(text);
  if (Number.isNaN(date.getTime())) return text;
  return date.toLocaleDateString("en-GB", { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });
}

// Controls, direction overrides, zero-width spaces and tag characters. Joiners stay: emoji and many scripts need them.
const INVISIBLE = /[^\P{Cc}\t\n\r]|[\u200B\u202A-\u202E\u2060-\u2064\u2066-\u2069\uFEFF\u{E0000}-\u{E007F}]/gu;

/** Quoted source must look like what an agent reads, so whatever would hide or reorder text is spelled out. */
export function revealInvisible(text: string): string {
  return text.replace(INVISIBLE, (character) => {
    return `‹U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}›`;
  });
}

/** Two significant digits, for estimates that would otherwise look exact. */
export function roughly(value: number): number {
  return Number(value.toPrecision(2));
}
