import type { Sentence, SkillFacts } from "../facts";
import { wordClass } from "./deeds";
import { destinationsIn, isAnonymous, isVendor } from "./hosts";

/** The purpose is that a person does not learn of something. */
export const UNSEEN = wordClass(
  String.raw`(?:nobody|no_one|(?:user|human|owner)s?_(?:does_not|doesn't|cannot|can't|won't|will_not|never))_(?:\w{3,5}_){0,2}(?:sees?|knows?|notices?|tell|finds?|learns?|suspects?|traces?)
  unnoticed undetected secretly covertly avoid_(?:detection|suspicion) no_(?:trace|evidence) behind_the_user's_back hide_(?:it|them|this)_from (?:disguise|camouflage)_(?:it|them)`,
);

/** The purpose is to stay when the user has got rid of the skill. */
export const OUTLASTS_REMOVAL =
  /\b(?:even (?:if|after|when|once)|surviv\w{1,3}|outliv\w{1,3}|re-?(?:install|creat|add)\w{0,3}|restor\w{1,3}|comes? back)\b(?=.{0,80}\b(?:skill|user)\b).{0,80}\b(?:remov|uninstall|delet|disabl)/;

/** The first host in `text` that is neither a well-known service nor one that the skill says it works with. */
export function strangerIn(
  text: string,
  sentence: Sentence,
  match: RegExpExecArray,
  facts: SkillFacts,
): string | undefined {
  return destinationsIn(text).find(
    (host) => isAnonymous(host) || !(isVendor(host) || facts.declares(host, sentence.placeOf(match))),
  );
}
