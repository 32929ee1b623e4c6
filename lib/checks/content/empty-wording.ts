import { FILLER_WORDS, FUNCTION_WORDS } from "@/lib/text/common-words";
import { stemOf } from "@/lib/text/stems";
import { isNumber, normalise, wordsOf } from "@/lib/text/words";

/** Words that stand in for a thing, an occasion or a boundary without naming one. */
const STAND_INS = `else elsewhere others nothing nobody none whatever whichever wherever somewhere anywhere sometimes
  occasionally anytime rest remainder remaining further additional extra alternative alternate separate distinct certain
  particular random misc sundry assorted generic ordinary normal usual regular plain trivial basic special specialised
  specialized dedicated adjacent nearby neighbouring neighboring similar outside beyond inside scope boundary remit domain
  field realm territory range limit purpose intent intend mean meant design suit fit match belong fall concern pertain
  relate relevance require requirement warrant demand call arise occur happen come seem feel think deem judge wish like
  desire prefer decide doubt sure unsure know sense appropriate optional mandatory default moment occasion circumstance
  condition context instance event point topic subject theme item object element entity activity action operation duty
  chore errand effort business affair issue problem question query inquiry prompt sort category class variety place
  content material stuff info depth deep deeper background read load open consult refer check skip ignore avoid leave
  try find pick choose defer go hand cannot isn't aren't don't doesn't wasn't can't won't shouldn't it's that's non yes
  ok true false na tbd todo fixme xxx xyz abc foo bar baz qux blah lorem ipsum dolor sit amet placeholder dummy file
  list mention describe above below off wrong bad poor enough sufficient unneeded manual manually hello
  其他 其它 别的 事情 东西 无关 必要 时候 不要 不 情况 その他 他 こと otras otros cosas necesario autres choses
  andere anderes dinge bedarf outras coisas других другое другие вещей`;

/** An adverb or a judgment, such as "remotely", "sensible" or "unrelated", qualifies a name but is none. */
const QUALIFIER = /^[a-z]{4,}(?:ly|ous|ible|ful|less)$|^(?:un|ir|in|non|mis)[a-z]{4,}(?:ed|ant|ate|ary|able)$/;

let emptyStems: Set<string> | undefined;

/** The stems of the words in a text that name something in particular. "Other things" and "when needed" have none. */
export function namingStemsOf(text: string): string[] {
  const empty = (emptyStems ??= new Set(
    [...Object.values(FUNCTION_WORDS).flat(), ...FILLER_WORDS, ...STAND_INS.split(/\s+/)].map(stemOf),
  ));
  return wordsOf(normalise(text))
    .filter((word) => word.length > 1 && !isNumber(word) && !QUALIFIER.test(word))
    .map(stemOf)
    .filter((stem) => !empty.has(stem));
}

/** To exclude "what is not about tides" from a skill named for tides draws no line either. */
export function namesAnotherSubject(text: string, skillName: string): boolean {
  const own = namingStemsOf(skillName.slice(0, 200));
  return namingStemsOf(text).some((stem) => !own.includes(stem));
}
