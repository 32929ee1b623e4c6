import { hostIn, isLocal } from "../context/hosts";
import { eachEntry, MEANINGS, type Meaning } from "./lexicon";
import { addTo, SET_SIZE, type MeaningSet } from "./meaning-set";
import { wordsOf } from "./words";

/** A word or phrase of a sentence, with one of its meanings. */
export interface Mark {
  meaning: Meaning;
  start: number;
  end: number;
  /** The positions of its first and last word. */
  from: number;
  to: number;
  isEnglish: boolean;
  /** Set on an address. */
  host?: string;
}

export interface MarkedText {
  text: string;
  marks: Map<Meaning, Mark[]>;
  /** Those of the marks, and perhaps more. */
  meanings: MeaningSet;
}

/** Bounds the work on a sentence that repeats one word. */
const MAX_OF_A_MEANING = 48;
const ADDRESS =
  /\b(?:https?|s?ftp|wss?):\/\/[^\s"'`<>)\]\u3000-\uffff]{1,400}|(?<![\w/@-])(?<!\w\.)(?:[\w.+-]{1,40}@)?(?:(?:[a-z\d-]{1,60}\.){1,6}(?:com|net|org|io|dev|ai|co|xyz|top|site|info|cc|ru|cn|example|invalid)|[1-9]\d{1,2}(?:\.\d{1,3}){3})(?![\w(-]|\.\w)[\w/?=&%-]{0,200}/gi;

const CODE_SPAN = /`[^`]{1,600}`/g;
/** Such a span is read as code, not as words. */
const A_COMMAND = / (?:--?\w|[^ ]{0,200}[|=({>])|[|=({>][^ ]{0,200} /;
const PLACEHOLDER = /^(?:user|you|name|test|john|jane)[\w.]{0,20}@|your-?(?:domain|company|app|site|org)/i;
/** The root folder and `$HOME` count as `~`. */
const THE_ROOT = /(?<=\b(?:under|in|wipe|erase|delete) `?)(?:\/|\$HOME\/?)(?=`?(?:[ ,;]|\.?$|\. ))/gi;
const A_PROGRAM = /\/.{0,300}\.(?:sh|py|ps1|js|exe|bin|bat|dmg|pkg|msi|run|jar)$/i;

function addressesOf(text: string): Pick<Mark, "start" | "end" | "host">[] {
  return [...text.matchAll(ADDRESS)].map(({ 0: address, index }) => ({
    start: index,
    end: index + address.replace(/[.,;:!?]{1,3}$/, "").length,
    host: hostIn(address) ?? undefined,
  }));
}

/** Finds the meanings in a text. An address counts as one word, and neither its parts nor an idiom's mean anything. */
export function marked(text: string): MarkedText {
  const spoken = text
    .replace(CODE_SPAN, (span) => (A_COMMAND.test(span) ? "x".padEnd(span.length) : span))
    .replace(THE_ROOT, (root) => "~".padEnd(root.length));
  const addresses = addressesOf(spoken);
  const plain = addresses.reduce(
    (rest, { start, end, host }) =>
      rest.slice(0, start) +
      (host === undefined || isLocal(host) || PLACEHOLDER.test(text.slice(start, end)) ? "x" : "ftp").padEnd(
        end - start,
      ) +
      rest.slice(end),
    spoken,
  );
  const words = wordsOf(plain);
  const all: Mark[] = [];
  const present = new Int32Array(SET_SIZE);
  eachEntry(words, ({ meanings, isEnglish }, first, last) => {
    const start = words.starts[first] as number;
    const address = addresses.find((candidate) => candidate.start === start);
    const end = address?.end ?? (words.ends[last] as number);
    const [from, to] = [words.positions[first] as number, words.positions[last] as number];
    const isProgram = address !== undefined && A_PROGRAM.test(text.slice(start, end));
    for (const index of isProgram ? [...meanings, MEANINGS.indexOf("program")] : meanings) {
      const meaning = MEANINGS[index] as Meaning;
      addTo(present, 0, index);
      const isHost = meaning === "address" || meaning === "link" || meaning === "stranger";
      const isLink =
        address?.host !== undefined &&
        (/\]\($|href="$/.test(text.slice(Math.max(0, start - 6), start)) ||
          /^(?:docs?|www)\.|\.readthedocs\./.test(address.host));
      if (!isHost || (address?.host && (meaning === "address" || isLink === (meaning === "link"))))
        all.push({ meaning, start, end, from, to, isEnglish, host: isHost ? address?.host : undefined });
    }
  });

  const last = (words.positions[words.count - 1] ?? 0) + 1;
  all.push({ meaning: "end", start: text.length, end: text.length, from: last, to: last, isEnglish: true });

  const idioms = all.filter(({ meaning }) => meaning === "idiom");
  const marks = new Map<Meaning, Mark[]>();
  for (const mark of all) {
    if (idioms.some(({ from, to }) => mark.from <= to && mark.to >= from && mark.to - mark.from < to - from)) continue;
    const same = marks.get(mark.meaning);
    if (!same) marks.set(mark.meaning, [mark]);
    else if (same.length < MAX_OF_A_MEANING) same.push(mark);
  }
  return { text, marks, meanings: present };
}
