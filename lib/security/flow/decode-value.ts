import { decodeBlob } from "../readers/encoded";
import { derived, from, sourcesOf, UNKNOWN, type Value } from "./value";

/** A fixed text is decoded on the spot, so that what it says is read like any other code. */
export function decoded(value: Value, decode: (text: string) => string | null = decodeBlob): Value {
  const texts = value.texts.map((text) => (text.includes(UNKNOWN) ? null : decode(text.trim())) ?? UNKNOWN);
  return { texts, sources: sourcesOf([derived([value]), from("decoded")]) };
}

export function reversed(value: Value): Value {
  return value.items ? value : decoded(value, (text) => [...text].reverse().join(""));
}

export function rotated(value: Value): Value {
  const rotate = (letter: string): string =>
    String.fromCharCode(letter.charCodeAt(0) + (/[a-m]/i.test(letter) ? 13 : -13));
  return decoded(value, (text) => text.replace(/[a-z]/gi, rotate));
}
