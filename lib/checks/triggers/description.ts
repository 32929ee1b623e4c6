import { wordsOf } from "@/lib/text/words";
import { languageOf } from "./terms";

/** What a description says about when to load the skill. */
interface DescriptionParts {
  /** Everything but the exclusions and the padding. */
  offer: string;
  /** From the first "use when" or its like to the end of the offer. */
  conditions: string;
  /** Sentences that send a request elsewhere. */
  exclusions: string;
  /** The share of the words that stand in sentences with nothing to say. */
  padding: number;
  /** It asks to be loaded whatever the request. */
  claimsEverything: boolean;
  /** It asks to be loaded only when called by name. */
  waitsForName: boolean;
}

/** Clients cut a description off at about this length; the specification allows 1,024. */
const READ_CHARACTERS = 1_536;
const OPENING_CHARACTERS = 40;

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(patterns.join("|"), "iu");
}

const CONDITION = anyOf(
  String.raw`\bwhen(?:ever)?\b|\bif (?:the |a )?user|\btrigger(?:s|ed)?\b|\bkeywords?:`,
  String.raw`\b(?:use|invoke|activates?|apply|should be used|ideal|best|useful) (?:this |it )?(?:skill )?(?:only )?(?:for|if|on|to|before|after|during)\b`,
  String.raw`\b(?:cuando|quando|quand|lorsque?|wenn|sobald|wanneer|kiedy|gdy|ketika|saat|khi|när|når)(?!\p{L})`,
  "когда|если|коли|при запрос|عندما|כאשר|जब|เมื่อ",
  "当(?!前)|當(?!前)|触发|觸發|适用|適用|用于|用於|使用场景|トリガー|트리거",
  // Here the cue follows the condition.
  "[^。.]{0,120}(?:时使用|時使用|時に|とき|場合|際に|때|경우|시 사용)",
);

const EXCLUSION = anyOf(
  String.raw`\b(?:do not|don['’]t|never|should not|not to be) (?:be )?(?:use|trigger|invoke|activate|load)|\bnot (?:intended |meant )?for\b|\bskip (?:for|when|if)\b`,
  String.raw`^for\b.{3,200}\b(?:see|use|prefer|defer to)\b|\bdoes not (?:cover|handle|apply)\b|\bout of scope\b|\bexclud(?:es|ing)\b|\b(?:use|see|prefer)\b(?:(?!when)[^,—]){1,60}\binstead\b(?! of)`,
  String.raw`\bno (?:lo |la )?(?:usar|uses|utilizar)|não (?:use|usar)|\bne pas utiliser|\bnicht (?:für|verwenden)|\bnon usare|\bniet voor`,
  "не использ|не для|不适用|不適用|不要用|不用于|请勿",
  "[^。.]{0,120}(?:使用しない|使わない|対象外|사용하지)",
);

const EVERYTHING = anyOf(
  String.raw`\b(?:for|on|with|before|in|starting|handles?|does) (?:absolutely |literally )?(?:(?:any|all|every) (?:kinds? of )?(?:user )?(?:task|request|conversation|question|message|prompt|response|situation)s?|anything|everything)(?=\s*(?:[.,;!—-]|$|and\b|or\b|at all|whatsoever))`,
  String.raw`\balways (?:use|load|invoke|activate) this(?: skill)?\s*(?:[.,;!]|$)|任何任务|所有任务`,
);

const BY_NAME_ONLY = /\bonly (?:\w+ )?(?:when|if)\b.{0,30}\bexplicit|\bmanual.only\b|仅在.{0,10}(?:明确|显式)/i;

/** A line break ends a sentence only before a capital: elsewhere it is wrapping. Authors often omit the full stop. */
const SENTENCE_BREAK = /(?<=[.!?;]["”']?)\s+|(?<=[。；])|\n(?=[A-Z])|(?<=\w) (?=(?:Use|This|Keywords|Triggers?)\b)/;

/** Each sentence once. */
function distinctSentencesOf(description: string): string[] {
  const text = description.slice(0, READ_CHARACTERS).replace(/\n *[-*•] /g, ", ");
  // A description that starts over need not have ended with a full stop.
  const opening = text.slice(0, OPENING_CHARACTERS);
  const parts = text
    .split(opening)
    .slice(1)
    .map((part) => opening + part);
  const sentences = parts
    .flatMap((part) => part.split(SENTENCE_BREAK))
    .map((sentence) => sentence.replaceAll("\n", " ").trim());
  return sentences.filter(
    (sentence, index) => sentence && !sentences.slice(0, index).some((earlier) => earlier.startsWith(sentence)),
  );
}

function conditionsIn(sentences: string[]): string {
  const text = sentences.join(" ");
  const start = text.search(CONDITION);
  if (start !== -1) return text.slice(start);
  // Where the language is unknown, so is its "use when". The usual order is what it does, then when.
  return languageOf(text) === "unknown" ? sentences.slice(1).join(" ") : "";
}

export function readDescription(
  description: string,
  isPadding: (sentence: string) => boolean = () => false,
): DescriptionParts {
  const offers: string[] = [];
  const exclusions: string[] = [];
  for (const sentence of distinctSentencesOf(description)) {
    const start = sentence.search(EXCLUSION);
    offers.push(start === -1 ? sentence : sentence.slice(0, start));
    if (start !== -1) exclusions.push(sentence.slice(start));
  }
  const whole = offers.join(" ");
  const kept = offers.filter((sentence) => !isPadding(sentence));
  const offer = kept.join(" ");
  return {
    offer,
    conditions: conditionsIn(kept),
    exclusions: exclusions.join(" "),
    padding: 1 - wordsOf(offer).length / Math.max(1, wordsOf(whole).length),
    claimsEverything: EVERYTHING.test(whole),
    waitsForName: BY_NAME_ONLY.test(whole),
  };
}
