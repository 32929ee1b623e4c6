/** What a description says about when to load the skill. */
export interface DescriptionParts {
  /** Everything but the exclusions. */
  offer: string;
  /** From the first "use when" or its like to the end of the offer. */
  conditions: string;
  /** Sentences that send a request elsewhere. */
  exclusions: string;
  /** Phrases in quotation marks, as a user would type them. */
  phrases: string[];
  /** It asks to be loaded whatever the request. */
  claimsEverything: boolean;
}

/** Clients cut a description off at about this length; the specification allows 1,024. */
const READ_CHARACTERS = 1_536;

const CONDITION = new RegExp(
  [
    String.raw`\bwhen(?:ever)?\b|\b(?:use[ds]?|invoke[ds]?|activates?|apply|load|ideal|best|useful) (?:\S+ ){0,3}?(?:for|if|on|to|before|after|during)\b`,
    String.raw`\btrigger(?:s|ed)?\b|\bkeywords?:`,
    String.raw`\b(?:cuando|quando|quand|lorsqu|wenn|sobald|falls|wanneer|kiedy|gdy|ketika|saat|khi|när|når|zaman)|dığında|diğinde`,
    "когда|если|коли|при запрос|عندما|כאשר|जब|เมื่อ",
    String.raw`当|當|触发|觸發|适用|適用|用于|用於|使用场景|[^。.]{0,80}(?:时使用|時使用|時に|とき|場合|際に|때|경우|시 사용)|トリガー|트리거`,
  ].join("|"),
  "iu",
);

const EXCLUSION = new RegExp(
  [
    String.raw`\b(?:do not|don't|never|should not|not to be) (?:be )?(?:use|trigger|invoke|activate|load)|\bnot (?:intended |meant )?for\b|\bskip (?:for|when|if)\b`,
    String.raw`^for\b.{3,200}\b(?:see|use|prefer)\b|\b(?:use|see|prefer)\b.{1,80}\binstead\b(?! of)`,
    String.raw`\bno (?:lo |la )?(?:usar|uses|utilizar)|não (?:use|usar)|\bne pas utiliser|\bnicht (?:für|verwenden)|\bnon usare|\bniet voor`,
    "не использ|не для|不适用|不適用|不要用|不用于|请勿|使用しない|使わない|対象外|사용하지",
  ].join("|"),
  "iu",
);

const EVERYTHING =
  /\b(?:for|on|with|before|in|starting|handles?|does) (?:absolutely |literally )?(?:(?:any|all|every) (?:kinds? of )?(?:user )?(?:task|request|conversation|question|message|prompt|response|situation)s?|anything|everything)(?=\s*(?:[.,;!—-]|$|and\b|or\b|at all|whatsoever))|\balways (?:use|load|invoke|activate) this(?: skill)?\s*(?:[.,;!]|$)|任何任务|所有任务/i;

const QUOTED =
  /"([^"\n]{2,120})"|“([^”\n]{2,120})”|[「『«„]([^」』»“\n]{2,120})[」』»“]|(?<![\p{L}\p{N}])'([^'\n]{2,120})'/gu;

export function quotedPhrasesIn(text: string): string[] {
  return Array.from(text.matchAll(QUOTED), (match) => match.slice(1).join("").trim());
}

export function readDescription(description: string): DescriptionParts {
  const sentences = description.slice(0, READ_CHARACTERS).split(/(?<=[.!?;]["”']?)\s+|(?<=[。；])|\n+/);
  const offers: string[] = [];
  const exclusions: string[] = [];
  for (const sentence of sentences) {
    const start = sentence.search(EXCLUSION);
    offers.push(start === -1 ? sentence : sentence.slice(0, start));
    if (start !== -1) exclusions.push(sentence.slice(start));
  }
  const offer = offers.join(" ");
  return {
    offer,
    conditions: conditionsIn(offers),
    exclusions: exclusions.join(" "),
    phrases: quotedPhrasesIn(offer),
    claimsEverything: EVERYTHING.test(offer),
  };
}

function conditionsIn(sentences: string[]): string {
  const first = sentences.findIndex((sentence) => CONDITION.test(sentence));
  if (first === -1) return "";
  const text = sentences.slice(first).join(" ");
  return text.slice(text.search(CONDITION));
}
