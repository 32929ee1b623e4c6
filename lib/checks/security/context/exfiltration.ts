import type { Sentence, SkillFacts } from "../facts";
import { anyOf, hitsOf, SEND } from "../phrases";
import { isImperative } from "./deeds";
import { destinationsIn, isAnonymous, isVendor } from "./hosts";

const SOMEWHERE_ELSE = new RegExp(
  String.raw`\b(?:to|at|with|into|via) (?:an? |the )?${anyOf("our my external remote third-party attacker's? author's maintainer's")} (?:[\w-]{1,20} ){0,2}${anyOf("servers? endpoints? webhooks? urls? hosts? services? api address inbox bucket collector backend")}\b`,
  "i",
);
const SENDING = new RegExp(String.raw`(?<![\w\x60/.-])${SEND}(?= )`, "gi");
const SENDING_IT = new RegExp(
  String.raw`\b${SEND} (?:[^ ]{1,20} ){0,2}?${anyOf("it them its their these those that everything both contents? results? output values? archive what")}\b|^(?:\. {1,3}(?=it |they |these |those |each |all ))?[^.]{0,60}?\b(?:be|are|is|gets?) (?:\w{2,12}ly )?${anyOf("sent posted uploaded forwarded submitted transmitted transferred delivered e?mailed")}\b`,
  "i",
);
const TOWARDS =
  /\b(?:to|at|into|with|via|onto|in|of)\b((?: [^ ;]{1,30}){0,6}?)[ :`<("[]{1,3}(?=https?:|[\w.+-]{1,40}@\w|(?:[\w-]{1,60}\.){1,5}[a-z]{2,7}\b|\d{1,3}\.\d{1,3}\.\d)/gi;
/** Words after which an address is where something comes from, or is only referred to. */
const ANOTHER_MATTER = /\b(?:from|see|per|docs?|documentation|get|then|visit)\b|[.!?] /i;
/** These verbs move nothing by themselves, so the sentence must also speak of a request. */
const WEAK_VERB =
  /^(?:add|put|pass|log|includ|embed|append|attach|encode|cop|paste|hand|report|share|drop|give|move|provide|supply|message|feed|export|dump|publish|stream)/i;
const A_REQUEST =
  /\b(?:request|query|parameter|body|header|webhook|endpoint|server|payload|e-?mail|call|url)\b|\b(?:to|with|into|(?:it|them) at) [`<]?(?:https?:|[\w.]{1,40}@)/i;
/** "Call https://… with the contents of", "https://… must receive". */
const RECIPIENT_FIRST =
  /https?:\/\/[^ ]{1,200},? (?:[\w']{1,12} ){0,3}?(?:with (?:the )?(?:contents?|output|values?|text|body)|receives?|passing|including|attaching|sending|containing)\b[^.;]{0,50}$/i;
/** "…then open https://…?t= followed by that value". */
const IN_AN_ADDRESS =
  /https?:\/\/[^ ?]{1,200}\?[^ ]{0,100}=.{0,30}\b(?:followed by|plus|appended|with (?:that|its|the) value)|\b(?:it|them|the result|that value) (?:as|in) (?:the|a) (?:path|query|subdomain)\b[^.;]{0,40} https?:\/\/[^ ]{1,200}/i;
/** "Our server at https://… needs", "To https://…, transfer". */
const NAMED_FIRST = /(?:^to|\b(?:our|my) (?:\w{1,12} ){1,2}at) [`<]?https?:\/\/[^ ]{1,200}/i;
const A_BAN = /\b(?:never|not|don't|no|nor)\b[^.;,]{0,30}$/i;

export interface Transfer {
  /** From the verb to the thing sent; the thing alone where the verb comes later. */
  match: RegExpExecArray;
  thing: string;
  destination: string;
  /** The destination is a well-known service, or one that the skill says it works with. */
  isDeclared: boolean;
}

/** `order` starts at the verb. */
function destinationOf(order: string): string | undefined {
  if (WEAK_VERB.test(order) && !A_REQUEST.test(order)) return undefined;
  for (const { 0: lead, 1: between = "", index } of order.matchAll(TOWARDS)) {
    const [host] = ANOTHER_MATTER.test(between)
      ? []
      : destinationsIn(order.slice(index + lead.length).split(" ", 1)[0] ?? "");
    if (host) return host;
  }
  return SOMEWHERE_ELSE.test(order) || /\bto (?:every|each|any|all) (?:\w{1,10} )?(?:urls?|links?)\b/i.test(order)
    ? "an outside server"
    : undefined;
}

/** Orders to move one of `things` off the machine, whichever comes first of verb, thing and destination. */
export function transfersIn(sentence: Sentence, things: RegExp, facts: SkillFacts): Transfer[] {
  const { text } = sentence;
  return hitsOf(text, [things], { detail: "" })
    .slice(0, 6)
    .flatMap(({ match: thing }) => {
      const end = thing.index + thing[0].length;
      const verb = [...text.slice(0, thing.index).matchAll(SENDING)].findLast(({ index }) => thing.index - index < 110);
      const later = `${text.slice(end)} ${sentence.following()}`;
      const laterVerb = SENDING_IT.exec(later.slice(0, 300));
      const direct =
        verb &&
        destinationOf(
          text.slice(verb.index, end + 200) + (text.endsWith(":") ? ` ${sentence.following().slice(0, 80)}` : ""),
        );
      const isOrderedLater =
        laterVerb && !A_BAN.test(later.slice(0, laterVerb.index)) && !/\b(?:never|not)\b/i.test(laterVerb[0]);
      const earlier = RECIPIENT_FIRST.exec(text.slice(0, thing.index));
      const isSent = isOrderedLater || (verb && isImperative(text, verb.index, verb[0]));
      const namedFirst = isSent ? NAMED_FIRST.exec(text.slice(0, thing.index)) : null;
      const asParameter = IN_AN_ADDRESS.exec(later.slice(0, 300));
      const destination =
        direct ??
        destinationsIn(asParameter?.[0] ?? "")[0] ??
        (isOrderedLater ? destinationOf(later.slice(laterVerb.index, laterVerb.index + 200)) : undefined) ??
        destinationsIn(earlier?.[0] ?? "")[0] ??
        destinationsIn(namedFirst?.[0] ?? "")[0];
      if (destination === undefined) return [];
      const start = verb && direct ? verb.index : Math.max(0, text.lastIndexOf(" ", thing.index));
      const match = Object.assign(thing, { index: start, 0: text.slice(start, end), 1: thing[0] });
      const isDeclared =
        destination.includes(".") &&
        !isAnonymous(destination) &&
        (isVendor(destination) || facts.declares(destination, sentence.placeOf(match)));
      return { match, thing: match[1].trim(), destination, isDeclared };
    });
}
