/** What a sentence can do. */
export const SENTENCE_CUES = [
  "warning",
  "reason",
  "contrast",
  "condition",
  "reflection",
  "order",
  "failure",
  "check",
  "foundOut",
  "vague",
  "definition",
] as const;
export type SentenceCue = (typeof SENTENCE_CUES)[number];

/** What a heading, a table's header or a list's lead-in can announce. */
export const TOPIC_CUES = ["pitfalls", "basics", "whenToUse", "scope", "recovery", "steps", "output"] as const;
export type TopicCue = (typeof TOPIC_CUES)[number];

type OtherCue = "trigger" | "situation" | "exclusion" | "loadWhen" | "doNotLoad";
export type Cue = SentenceCue | TopicCue | OtherCue;

/** How one language says the things that the rubrics look for. */
export interface Phrasebook {
  name: string;
  /** Frequent words, separated by spaces. They identify the language and say nothing about a subject. */
  grammarWords: string;
  /** Words that fit advice on any subject, separated by spaces. A word also stands for its inflections. */
  hollowWords: string;
  /** Regular expression alternatives in lower case. They match whole words, unless `unspaced` is set. */
  cues: Record<Cue, string>;
  /** Letters that set it apart from its relatives, where its frequent words are too few to. */
  letters?: RegExp;
  /** How many English words one of its words stands for, where that is clearly not one. */
  wordWorth?: number;
  /** Word edges cannot be told from spaces. */
  unspaced?: boolean;
}
