import { withoutPunctuation } from "./debris";
import { inputError } from "./input-errors";

interface FlagSpec {
  /** Flags that take exactly one value. */
  single?: string[];
  /** Flags that take every word up to the next flag. */
  greedy?: string[];
  /** Short names, and the flag that each stands for. */
  aliases?: Record<string, string>;
}

interface Arguments {
  positional: string[];
  /** Every flag that was given, by its long name, with all its values. */
  flags: Map<string, string[]>;
}

/** Words by which a sentence goes on after a command: "… --skill pdf to install it". */
const PROSE =
  /^(?:to|and|then|for|in|into|on|is|it|if|or|please|but|so|with|from|which|that|thanks|[-–—]|\P{ASCII}+)$/iu;

const isFlag = (word: string): boolean => /^--?[a-z]/i.test(word);

function greedyValues(words: string[], start: number): string[] {
  const values: string[] = [];
  for (let word = words[start]; word !== undefined && !isFlag(word); word = words[start + values.length]) {
    if (values.length > 0 && PROSE.test(word)) break;
    values.push(word);
    if (/[.?!)]$/.test(word)) break;
  }
  return values;
}

export function readArguments(words: string[], { single = [], greedy = [], aliases = {} }: FlagSpec): Arguments {
  const positional: string[] = [];
  const flags = new Map<string, string[]>();
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? "";
    if (!isFlag(word)) {
      if (word !== "--") positional.push(withoutPunctuation(word));
      continue;
    }
    const [written = "", ...attached] = withoutPunctuation(word).split("=");
    const name = aliases[written] ?? written;
    const takesValue = single.includes(name) || greedy.includes(name);
    let values = attached.length > 0 ? [attached.join("=")] : [];
    if (takesValue && values.length === 0) {
      values = greedyValues(words, index + 1).slice(0, single.includes(name) ? 1 : undefined);
      index += values.length;
    }
    values = values.map(withoutPunctuation).filter(Boolean);
    if (takesValue && values.length === 0) {
      throw inputError("missing-value", `${written} has no value. Add one after it, or leave the flag out.`);
    }
    flags.set(name, [...(flags.get(name) ?? []), ...values]);
  }
  return { positional, flags };
}
