import { codeUnitsOf } from "@/lib/skill/code-units";

/** Punctuation counts as this many words, so that distance alone tells a phrase, a clause and a sentence apart. */
const COMMA = 2;
const CLAUSE_BREAK = 40;
export const SENTENCE_BREAK = 1_000;

/** The words of a text, in parallel arrays. */
export interface Words {
  count: number;
  /** A hash of the word without its case, accents and ending. */
  stems: Int32Array;
  starts: Int32Array;
  ends: Int32Array;
  /** Words and punctuation so far. */
  positions: Int32Array;
}

const code = (character: string): number => character.charCodeAt(0);
const [D, E, G, I, N, S, Y] = [100, 101, 103, 105, 110, 115, 121];
const [NEWLINE, SPACE, HYPHEN, DOT, SLASH, BAR, TILDE] = [10, 32, 45, 46, 47, 124, 126];
const VOWELS = [..."aeiouwxy"].map(code);
const FIRST_LETTER = 0x40;
const CYRILLIC = 0x400;
/** Russian inflects too richly for endings to be listed, so a word counts by its start. */
const CYRILLIC_STEM = 5;

/** Each Latin or Cyrillic letter and digit in its plain form, and 0 for all else. */
const LETTERS = new Uint16Array(0x10000);
for (let unit = 0x30; unit < 0x460; unit = unit === 0xff ? CYRILLIC : unit + 1) {
  const letter = String.fromCharCode(unit).toLowerCase();
  if (/[a-z\dß-öø-ÿа-яё]/.test(letter)) LETTERS[unit] = code(unit < CYRILLIC ? letter.normalize("NFD") : letter);
}
// Their capitals look Latin, and have been made so by the time a text is read.
for (const [cyrillic = "", latin = ""] of ["вb", "кk", "мm", "нh", "тt", "уy"]) LETTERS[code(cyrillic)] = code(latin);
LETTERS[code("У")] = code("y");

const BREAKS = new Uint8Array(128);
for (const mark of ",()") BREAKS[code(mark)] = COMMA;
for (const mark of ";|{}=") BREAKS[code(mark)] = CLAUSE_BREAK;
BREAKS[code(":")] = COMMA;

/** In Chinese, Japanese and Korean each character counts as a word. So does `~`, unless a longer path starts with it. */
const standsAlone = (unit: number): boolean => unit === TILDE || (unit >= 0x3040 && unit < 0xd7b0);

/** Where the stem ends, so that "copy", "copies" and "copied" are one word. */
function stemEnd(units: Uint16Array, start: number, wordEnd: number): number {
  let end = wordEnd;
  if (((units[end - 1] as number) | 32) === S && ((units[end - 2] as number) | 32) !== S) end--;
  const last = (units[end - 1] as number) | 32;
  const second = (units[end - 2] as number) | 32;
  if (last === G && second === N && end - start > 5 && ((units[end - 3] as number) | 32) === I) end -= 3;
  else if (last === D && second === E && end - start > 4 && ((units[end - 3] as number) | 32) !== E) end -= 2;
  else if (last === E && end - start > 4) end--;
  if (end - start <= 3) return end;
  const final = (units[end - 1] as number) | 32;
  const beforeFinal = (units[end - 2] as number) | 32;
  return (final === Y && beforeFinal !== E) || final === I || final === beforeFinal ? end - 1 : end;
}

/** "Hid-ing" is "hide", while "ask-ing" and "runn-ing" have lost no letter. */
function lostAnE(units: Uint16Array, start: number, wordEnd: number): boolean {
  const next = (units[start + 3] as number) | 32;
  return (
    wordEnd - start > 4 &&
    (next === E || (next === I && ((units[start + 4] as number) | 32) === N)) &&
    VOWELS.includes((units[start + 1] as number) | 32) &&
    !VOWELS.includes((units[start + 2] as number) | 32)
  );
}

/** How far the punctuation at `index` parts the words on either side. */
function breakAt(units: Uint16Array, index: number): number {
  const unit = units[index] as number;
  const next = units[index + 1] ?? NEWLINE;
  if (unit === NEWLINE) {
    const startsBlock = next === NEWLINE || next === HYPHEN || next === BAR || (next >= 48 && next <= 57);
    return startsBlock ? SENTENCE_BREAK : 0;
  }
  if (unit === DOT || unit === 33 || unit === 63) {
    if (next !== SPACE && next !== NEWLINE) return 0;
    const following = units[index + 2] ?? 0;
    const isAbbreviation = units[index - 2] === DOT || (following >= 97 && following <= 122);
    return isAbbreviation ? COMMA : SENTENCE_BREAK;
  }
  if (unit < 128) return BREAKS[unit] as number;
  if (unit === 0x3002 || unit === 0xff01) return SENTENCE_BREAK;
  if (unit === 0xff1b) return CLAUSE_BREAK;
  return unit === 0xff0c || unit === 0x3001 || unit === 0x2014 ? COMMA : 0;
}

const wordsFor = (size: number): Words => ({
  count: 0,
  stems: new Int32Array(size),
  starts: new Int32Array(size),
  ends: new Int32Array(size),
  positions: new Int32Array(size),
});
const PRIME = 16777619;
const A_NUMBER = 0x510e527f;
/** The hash of a word after each of its last letters, so that its ending can be taken off. */
const RECENT = 63;
const hashes = new Int32Array(RECENT + 1);
const scratch = wordsFor(128 * 1024);

/** The result is valid only until the next call. A leading dot is part of a word: `.env` is not `env`. All numbers are one word. */
export function wordsOf(text: string): Words {
  const units = codeUnitsOf(text);
  const { length } = units;
  const words = length <= scratch.stems.length ? scratch : wordsFor(length);
  const { stems, starts, ends, positions } = words;
  let count = 0;
  let position = 0;
  for (let index = 0; index < length;) {
    const unit = units[index] as number;
    let start = index++;
    let stem = unit;
    if (unit === SPACE) continue;
    if (LETTERS[unit] !== 0) {
      const isDotted =
        start > 0 && units[start - 1] === DOT && (start === 1 || LETTERS[units[start - 2] as number] === 0);
      let seen = 0;
      stem = hashes[0] = isDotted ? 0x3c6ef372 : 0x6a09e667;
      for (index = start; index < length; index++) {
        const letter = LETTERS[units[index] as number] as number;
        if (letter === 0) break;
        seen |= letter;
        hashes[(index - start + 1) & RECENT] = stem = Math.imul(stem ^ letter, PRIME);
      }
      if (seen < FIRST_LETTER) stem = A_NUMBER;
      else if (index - start > 3) {
        const size = seen >= CYRILLIC ? Math.min(index - start, CYRILLIC_STEM) : stemEnd(units, start, index) - start;
        stem = hashes[size & RECENT] as number;
        if (size === 3 && lostAnE(units, start, index)) stem = Math.imul(stem ^ E, PRIME);
      }
      if (isDotted) start--;
    } else if (
      !standsAlone(unit) ||
      (unit === TILDE && units[index] === SLASH && LETTERS[units[index + 2] ?? 0] !== 0)
    ) {
      position += breakAt(units, start);
      continue;
    }
    stems[count] = stem;
    starts[count] = start;
    ends[count] = index;
    positions[count++] = ++position;
  }
  words.count = count;
  return words;
}
