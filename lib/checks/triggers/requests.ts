import { capitalise } from "@/lib/model/words";
import { wordsOf } from "@/lib/text/words";

// Turns a line about a skill's uses into something that a user could type. A line of no known form gives nothing.

const VERBS = new Set(
  `add adjust analyse analyze apply audit automate benchmark build calculate check choose clean compare configure
  connect convert create debug define delete deploy design detect diagnose download draft edit estimate evaluate explore
  export extract fetch fill find fix generate identify implement import improve inspect install integrate investigate
  launch list load make manage measure merge migrate monitor optimise optimize parse perform plan predict prepare
  publish read reduce refactor remove render research resolve retrieve review rewrite rotate run scaffold scan search
  send set split summarise summarize sync track train transform translate troubleshoot understand update upgrade upload
  validate verify visualise visualize write`.split(/\s+/),
);

const USER = String.raw`^(?:(?:use (?:this skill |this |it )?)?(?:when(?:ever)?|if) )?(?:(?:the |a )?users?|you|someone)`;
/** How a line may speak of the user, and how the user would say the same. */
const VOICES: [RegExp, string][] = [
  [
    new RegExp(String.raw`${USER} (?:wants?|needs?|asks?|would like|(?:is|are) (?:asked|trying)) to `, "i"),
    "I want to ",
  ],
  [new RegExp(String.raw`${USER} asks? about `, "i"), "I have a question about "],
  [new RegExp(String.raw`${USER} (?:wants?|needs?|asks? for|requests?) (?!to )`, "i"), "I need "],
  [/^(?:when )?(?:needs?|wants?|asked) to /i, "I want to "],
];
/** It still speaks of the user, the agent or the skill, or is no whole thought. */
const NO_REQUEST =
  /\b(?:users?(?= (?:[a-z]+s|has|is)\b)|your?|they|their|claude|the agent|skills?|instead|not for|see|etc)\b|^(?:do not|don't|never|not|always|only|any|all|before|after|during|use|when|if|for|as|in|on|at|to)\b|[→|<>{}[\]]|[:：]$/i;
const FINITE_VERB = /\b(?:is|are|was|were|has|have|does|do|can|cannot|will|must|should|needs?|requires?|fails?|n't)\b/i;
/** These begin a topic, as in "Build failures", as often as an order. */
const ALSO_NOUNS =
  /^(?:audit|benchmark|build|check|design|download|export|import|list|load|plan|research|review|scan|search|set|update|upgrade|upload)$/i;
const NOT_A_GERUND = /^(?:string|spring|existing|missing|failing|marketing|meeting|pricing|billing|engineering)$/i;
/** An article or a participle in front, or what may be a verb inside, as in "Trace shows errors". */
const NO_TOPIC = /^(?:the|an?|un\w+|\w+ed) |[a-z][^s\W]s (?!(?:and|or|in|for|with|of|on|to|from)\b)/i;
const LONGEST_TOPIC = 6;

export function startsWithVerb(text: string): boolean {
  const [first = "", second = ""] = wordsOf(text.toLowerCase());
  return VERBS.has(first) && (!ALSO_NOUNS.test(first) || /^(?:an?|the)$/.test(second));
}

/** Capitals that only mark a heading or the start of a line are dropped, but not those of a name in `prose`. */
function inSentence(text: string, prose: string): string {
  const isTitle = text.split(" ").every((word) => word.length <= 4 || !/^[a-z]/.test(word));
  const isName = (word: string): boolean => prose.includes(` ${word} `) && !prose.includes(` ${word.toLowerCase()} `);
  return text.replace(/\b[A-Z][a-z]+\b(?![.]\w)/g, (word, at: number) =>
    (at === 0 || isTitle) && (!isName(word) || (at === 0 && word.endsWith("ing"))) ? word.toLowerCase() : word,
  );
}

/** For an English line, such as "Merging PDFs" or "The user wants to merge PDFs". `prose` is the text around it. */
export function asRequest(line: string, prose: string): string | null {
  const text = line
    .replaceAll("`", "")
    .replace(/[.;,]$/, "")
    .trim();
  const [voice, own] = VOICES.find(([pattern]) => pattern.test(text)) ?? [];
  const rest = text.replace(voice ?? /^when (?=\w+ing )/i, "");
  const words = wordsOf(rest);
  const [first = ""] = words;
  if (words.length < 2 || !rest.startsWith(first) || NO_REQUEST.test(rest)) return null;
  if (own) return `${own}${rest}.`;
  if (rest.endsWith("?")) return /\b(?:I|my|we|our)\b/.test(rest) ? rest : null;
  if (/^(?:I|my|our)$/i.test(first)) return `${capitalise(rest)}.`;
  const phrase = inSentence(rest, prose);
  if (/ing$/.test(first) && !NOT_A_GERUND.test(first)) return `I need help ${phrase}.`;
  if (FINITE_VERB.test(rest)) return /^the$/i.test(first) ? `${capitalise(rest)}. Can you help?` : null;
  if (startsWithVerb(rest) || (VERBS.has(first.toLowerCase()) && words.length > 2)) return `${capitalise(phrase)}.`;
  return words.length <= LONGEST_TOPIC && !NO_TOPIC.test(rest) ? `I need help with ${phrase}.` : null;
}
