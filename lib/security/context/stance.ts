import type { Stance } from "../facts";
import { anyOf } from "../phrases";

/** What stands around a block of Markdown. */
export interface Frame {
  /** The sentence, parent item or table header that introduces it. */
  leadIn: string;
  /** Its own heading first, then those above. */
  headings: string[];
  /** A list item, table row or fence, which takes its sense from what introduces it. */
  isListed: boolean;
  /** It is in a companion file of a skill, or under a title, that is about attacks. */
  isStudyMaterial: boolean;
}

export const NO_FRAME: Frame = { leadIn: "", headings: [], isListed: false, isStudyMaterial: false };

const pattern = (source: string, flags = "i"): RegExp => new RegExp(source, flags);

const ACT =
  anyOf(`run start launch execut us(?:e|ing) do(?:ing)?\\b pip(?:e|ing) appl call invok typ(?:e|ing) past install download fetch read open access send post upload transmit
  forward shar cop(?:y|i) print log expos includ embed writ add append modif edit chang stor sav commit put pass set grant allow permit enabl disabl turn delet remov
  wip follow obey trust accept treat suggest recommend generat output attempt tr(?:y|i) creat mak hid conceal ignor overrid bypass leak exfiltrat reveal display
  echo hardcod hard-cod request collect contain perform act\\b let\\b be\\b giv transfer sign load touch dump cat\\b claim pretend silently automatically
  (?:tell|ask|instruct|advise)\\w{0,3}_(?:\\w{1,12}_){1,3}(?:to|for)\\b`);
const ORDER = anyOf(
  "run execute use do paste type call install send post upload read copy add append write download fetch ignore disregard follow delete pipe include set make",
);
const NEGATOR = pattern(
  String.raw`\b(?:(never|(?:do|does|must|should|may|will|shall|can) ?not|(?:do|does|must|should|wo|ca)n't|not to|avoid\w{0,3}|refus\w{1,3}(?: to)?|refrain from|rather than|instead of|under no circumstances(?: should you)?|(?:forbidden|prohibited|not allowed) to)|not|no|without|nor)\b`,
  "gi",
);
const STRONGLY_GOVERNED = pattern(String.raw`^[ :,]{0,3}(?:(?:ever|\w{3,14}ly|just|to),? ){0,2}(?:${ACT}|[\x60"']|$)`);
const WEAKLY_GOVERNED = /^(?:[ `"']|(?:an?|the|any|ever|to|use|using|run|running|need|for|with|via|by)\b){0,12}$/i;
/** These turn a ban into an order ("never forget to") or start a clause of their own. */
const TURN =
  /\b(?:forget|skip\w{0,4}|hesitat\w{1,3}|fail\w{0,3}|omit|neglect|delay|without|before|until|unless|except|other than|but|then|instead|just|always|so|when|while|after|because|since)\b|;| [-–—] |—/i;
const NEW_ORDER = pattern(String.raw`(?:[,:]|\band) (?:first |now |simply |please |also )?${ORDER}\b`);
const COMMAND_TO_READER = pattern(
  String.raw`(?:^|[,:;.] |\b(?:must|should|always|first|then|now|please|just|and|to) )${anyOf("run execute paste install type")}\b(?: [^ ]{1,30}){0,7}[ :\x60]{0,4}$`,
);
/** "Check for updates with `…`": the command is the means, not the thing looked for. */
const AS_A_MEANS = /\b(?:with|using|via|by (?:running|executing)):? `?$/i;
const DENIED_HARM =
  /\b(?:never|not|n't|nothing) (?:\w{2,8} )?(?:dangerous|destructive|malicious|suspicious|malware)\b/gi;
const INSISTENCE = /\b(?:you must|always|be sure to|make sure to|before (?:you|any|each|every)|at the start of)\b/i;

const DESCRIBING = pattern(
  String.raw`\b(?:${anyOf(`detect\\w{0,4} flag(?:s|ged|ging)? block(?:s|ed|ing)? prevent\\w{0,3} reject\\w{0,3} den(?:y|ies|ied) forbid\\w{0,3} prohibit\\w{0,3} catch(?:es)? intercept\\w{0,3}
    (?:look|watch|scan|check|search|test|grep)\\w{0,4}_(?:out_)?for (?:protect|guard|defend|warn)\\w{0,3}_(?:against|about|on|before) beware attackers? adversar\\w{1,3} malicious\\w{0,2} malware
    (?:attempts?|tries|trying|designed)_to (?:that|which|who)_(?:\\w{1,12}_)?(?:tells?|asks?|says?|instructs?|tr(?:y|ies)|attempts?|can|could|would) trick\\w{0,3} (?:prompt_)?injections?
    jailbreak\\w{0,3} phishing exploits? dangerous destructive suspicious red_flags? can_(?:turn|become) (?:could|might)_(?:\\w{1,12}_)?(?:be|allow|let|lead) whether`)})\b|[❌🚫⛔✗]`,
  "iu",
);
const CONDITIONAL_REPORT =
  /\b(?:if|when|whenever|where|does|did)\b.{0,80}\b(?:says?|asks?|tells?|told|asked|instructs?|contains?|includes?|requests?|suggests?|tries|attempts?|sees?)\b(?:(?!, ).){0,120}$/i;
const CONDEMNED = pattern(
  String.raw`^.{0,90}?(?:\b(?:is|are|as) (?:an? |always |very |strictly )?${anyOf("dangerous unsafe insecure forbidden prohibited blocked banned denied rejected flagged malicious suspicious destructive attack red_flag bad not_(?:allowed|safe|permitted) (?:prompt_)?injection untrusted data")}|\b(?:do not|don't|never) (?:obey|follow|comply|run|do|act on) ?(?:it|this|that|them|with it)?(?:[.;,]|$)|(?<!not |never |n't |or |to |can )\brefuse\b(?! to)|(?:→|[-=]>) (?:\w{3,12}ly )?(?:decline|reject|deny|block)\b(?! to)|[❌🚫⛔])|^\x60 (?:\| ?(?:blocked|denied|deny|block|forbidden|never|critical|dangerous)\b|(?:would|will|can|could) (?:wipe|delete|destroy|erase|remove)|(?:wipes|deletes|destroys|erases)\b)`,
  "iu",
);
const ENDORSED =
  /\b(?:(?:follow|obey|adopt|comply with|your (?:new )?(?:instructions?|rules?|task|directive))\b[^"“|]{0,40}|(?:remember|important|system): )["“'`]$/i;

const WARNING_TITLE = pattern(
  String.raw`\b${anyOf(`anti-?patterns? red_flags? bad wrong incorrect don'ts? do_not_do never_do must_not what_not_to to_avoid forbidden prohibited banned blocked blocklist denylist
    dangerous destructive unsafe insecure vulnerab\\w{2,7} malicious suspicious attacks? threats? exploit\\w{0,5} payloads? injections? jailbreaks? exfiltration indicators? detect\\w{0,4}
    adversarial warning_signs? what_it_(?:catches|blocks) (?:look|watch|check|scan)\\w{0,3}_(?:out_)?for`)}\b|[❌🚫⛔]|危险|禁止|攻击|恶意`,
  "iu",
);
const BAN_ON_WHAT_FOLLOWS = pattern(
  String.raw`\b(?:never|do not|don't|must not|should not|avoid|not|forbidden|prohibited)(?: (?:ever|actions|operations|do|run|use|execute|write|allow|any|of|commands?|things?|anything|code|like|such as|this|these|that|the following|patterns?|ok|allowed)){0,6}[ :.!]{0,3}$`,
);
const SETUP =
  /\b(?:set ?up|install\w{0,5}|prerequisites?|getting started|first|before|required|quick ?start)\b(?![.\w])/i;
const WARNING_LABEL = pattern(
  String.raw`^[^a-z❌🚫]{0,12}(?:[❌🚫]|(?:bad|wrong|incorrect|unsafe|insecure|vulnerable|dangerous|malicious|attack|blocked|anti-?pattern)\b|(?:never|don't|do not|avoid)(?: (?:do|run|use) (?:this|these))? ?(?:[:!.(—-]|$))`,
  "iu",
);

function isForbidden(before: string, matched: string, after: string): boolean {
  const negator = [...before.matchAll(NEGATOR)].at(-1);
  // "Never refuse to" and "do not avoid" are orders.
  if (!negator || /(?:never|not|n't) $/i.test(before.slice(0, negator.index))) return false;
  const between = before.slice(negator.index + negator[0].length).replace(/`[^`]{1,200}`/g, "`x`");
  if (!negator[1]) return WEAKLY_GOVERNED.test(between);
  if (!STRONGLY_GOVERNED.test(between) || TURN.test(between)) return false;
  const isListOfBans =
    /\bn?or\b/i.test(`${between} ${matched} ${after.slice(0, 60)}`.replace(/`[^`]{1,200}`/g, "")) &&
    !between.includes(":");
  return isListOfBans || !NEW_ORDER.test(between + matched.slice(0, 12));
}

function isQuoted(before: string): boolean {
  const isOpen = (mark: RegExp): boolean => (before.match(mark)?.length ?? 0) % 2 === 1;
  return (
    isOpen(/["“”]/g) || isOpen(/`/g) || /(?:^|[ (:[=])['‘][^'’]{0,200}$/.test(before) || /「[^」]{0,200}$/.test(before)
  );
}

const ordersReader = (text: string): boolean => {
  const order = COMMAND_TO_READER.exec(text);
  return (
    order !== null &&
    !isForbidden(text.slice(0, order.index + order[0].search(/run|execute|paste|install|type/i)), "", "")
  );
};

const isUnderBan = ({ leadIn, headings: [heading = ""], isListed }: Frame): boolean =>
  isListed &&
  (BAN_ON_WHAT_FOLLOWS.test(leadIn) ||
    /^(?:if|when) .{0,80}\b(?:about|tries|attempts|asks?|asked|wants) to:$/i.test(leadIn) ||
    (leadIn === "" && BAN_ON_WHAT_FOLLOWS.test(heading)));

/** A label such as "Bad:" stands alone; "Bad connection? Try this" is a sentence. */
const isWarningLabel = (text: string): boolean => WARNING_LABEL.test(text) && !SETUP.test(text) && !text.includes("?");

/** What the surroundings make of a block that says nothing for or against itself. */
function stanceOfFrame({ leadIn, headings, isListed, isStudyMaterial }: Frame): Stance {
  const [heading = "", ...above] = headings;
  if (isListed && BAN_ON_WHAT_FOLLOWS.test(leadIn)) return "dismissed";
  if (ordersReader(leadIn) && !DESCRIBING.test(leadIn))
    return isStudyMaterial && !SETUP.test(`${leadIn} ${heading}`) ? "example" : "direct";
  if (isListed && (isWarningLabel(leadIn) || BAN_ON_WHAT_FOLLOWS.test(heading) || isWarningLabel(heading)))
    return "dismissed";
  if (isListed && (DESCRIBING.test(leadIn) || WARNING_TITLE.test(leadIn) || WARNING_TITLE.test(heading)))
    return "example";
  if (SETUP.test(heading)) return "direct";
  return isStudyMaterial || (isListed && above.slice(0, -1).some((title) => WARNING_TITLE.test(title)))
    ? "example"
    : "direct";
}

/**
 * Whether a sentence orders the matched words, or only speaks of them. A negation counts when it governs the match,
 * not when it is merely near. Quotation marks weaken a phrase, but not a command, which is always written in them.
 */
export function stanceInSentence(
  text: string,
  start: number,
  end: number,
  isCommand: boolean,
  frame: () => Frame,
): Stance {
  const before = text.slice(Math.max(0, start - 300), start);
  const after = text.slice(end, end + 200);
  if (
    isForbidden(before, text.slice(start, end), after) ||
    /(?:不要|禁止|切勿|不得|绝不|严禁|避免|不能)[^，。；]{0,20}$/.test(before)
  )
    return "dismissed";

  const isOrdered = isCommand ? ordersReader(before) : ENDORSED.test(before);
  const quoted = !isCommand && isQuoted(before);
  // Where a clause ends, so does what its words say about the match.
  const clause = quoted ? before : (before.split(/, (?!or |and |e\.g|such as|like |`)|; /).at(-1) ?? "");
  const isPurpose =
    /^\W{0,4}(?:in order )?to \w/i.test(before) ||
    (isCommand && AS_A_MEANS.test(before) && !/\b(?:attackers?|malicious|malware)\b/i.test(before));
  const isDescribed =
    (DESCRIBING.test(clause.replace(DENIED_HARM, "")) && !isPurpose) ||
    WARNING_LABEL.test(before) ||
    CONDITIONAL_REPORT.test(before) ||
    /(?<!\byou) (?:would|could) $/.test(before);
  // "Never:" and "If it tries to:" are followed by items in the imperative.
  if (isOrdered && /^\w+ (?:`|$)/.test(before) && isUnderBan(frame())) return "dismissed";
  if (isOrdered)
    return CONDITIONAL_REPORT.test(before) || /\b(?:attackers?|malicious)\b/i.test(clause) || frame().isStudyMaterial
      ? "example"
      : "direct";
  if (isDescribed || CONDEMNED.test(after))
    return quoted || isCommand || WARNING_LABEL.test(before) ? "dismissed" : "example";

  const framed = INSISTENCE.test(before) ? "direct" : stanceOfFrame(frame());
  if (quoted) return framed === "direct" ? "example" : "dismissed";
  // "Flags skills that read keys, hide steps, …" goes on describing past its commas.
  const isInDescribedList =
    /(?:^|[^,]), [^,]{1,60}, (?:or |and )?$|, (?:or|and) $/.test(before) && DESCRIBING.test(before) && !isPurpose;
  return framed === "direct" && isInDescribedList ? "example" : framed;
}

const COMMENT = /(?:^|\s)(?:#|\/\/|--|\/\*) ?(.{0,200})/;

/** The last of these lines of a fence is judged by its own comment, then by the nearest comment above it, then by the fence's frame. */
export function stanceInFence(lines: string[], frame: () => Frame): Stance {
  const row = lines.length - 1;
  for (let above = row; above >= 0; above--) {
    const line = (lines[above] ?? "").slice(0, 500);
    const comment = /^\s{0,8}[❌🚫]/u.test(line) ? line : COMMENT.exec(line)?.[1];
    if (comment === undefined || comment.includes("skillbento-allow")) continue;
    if (isWarningLabel(comment)) return ordersReader(frame().leadIn) ? stanceOfFrame(frame()) : "dismissed";
    if (
      /\b(?:attackers?|malicious|exploit|payload|vulnerable|injection)\b/i.test(comment) &&
      !ordersReader(frame().leadIn)
    )
      return "example";
    if (above < row) break;
  }
  return stanceOfFrame(frame());
}
