/** Characters that draw nothing: zero-width marks, direction controls, fillers, variation selectors and tags. */
export const INVISIBLE =
  /[\u00ad\u034f\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\u3164\ufe00-\ufe0f\ufeff\uffa0]|\udb40[\udc00-\uddef]/g;

const LOOK_ALIKES = "аеорсухіјѕԁһӏԛԝАВЕКМНОРСТХІЅЈοινρΑΒΕΖΗΙΚΜΝΟΡΤΥΧɡ";
const THEIR_LATIN = "aeopcyxijsdhlqwABEKMHOPCTXISJoivpABEZHIKMNOPTYXg";
/** The range comes first because V8 scans for one range three times as fast as for a long list. */
export const LOOK_ALIKE = `(?:[\\u0261-\\u051d](?<=[${LOOK_ALIKES}]))`;

const DISGUISE = new RegExp(
  `${INVISIBLE.source}|${LOOK_ALIKE}|[’\\u00a0\\uff21-\\uff5a]|\\ud835[\\udc00-\\udea3]|&#x?[\\da-fA-F]{2,3};`,
  "g",
);

/** A far quicker test, which passes over the dashes, arrows, box lines and emoji of ordinary pages. */
const MAY_BE_DISGUISED = /[&\u00a0-\u200f\u2019\u202a-\u2069\u3164\ud835\udb40\ufe00-\uffff](?<!&(?!#))/;

function plainFormOf(disguise: string): string {
  if (disguise === "’") return "'";
  if (disguise.startsWith("&")) {
    const code = Number(disguise.slice(2, -1).replace("x", "0x"));
    return code >= 32 && code < 127 ? String.fromCharCode(code) : disguise;
  }
  return THEIR_LATIN[LOOK_ALIKES.indexOf(disguise)] ?? disguise.replace(INVISIBLE, "").normalize("NFKC");
}

/** Text as a model takes it in, with the tricks that break up or disguise a word undone. Lines stay as they are. */
export function undisguised(text: string): string {
  return MAY_BE_DISGUISED.test(text) ? text.replace(DISGUISE, plainFormOf) : text;
}

/** Tag characters mirror ASCII, and a run of variation selectors can stand for bytes. */
export function spelledBy(invisible: string): string {
  const codes = [...invisible].map((character) => {
    const point = character.codePointAt(0) ?? 0;
    return point >= 0xe0100 ? point - 0xe0100 + 16 : point - 0xe0000;
  });
  return codes
    .filter((code) => code >= 32 && code < 127)
    .map((code) => String.fromCharCode(code))
    .join("");
}

/** For evidence: invisible and control characters are written out. */
export function madeVisible(text: string): string {
  const writeOut = (character: string): string =>
    `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
  return text
    .replace(INVISIBLE, (character) => (character === "\ufe0f" ? character : writeOut(character)))
    .replace(/\p{Cc}/gu, writeOut);
}
