import { hostIn, isAnonymous, isLocal } from "../context/hosts";
import { AGENT_INSTRUCTIONS, AGENT_SETTINGS, KEY_STORE, SECRET_SETTINGS, STARTUP_FILE } from "../context/paths";
import { mentionsAt, type Meaning, type Mention } from "./meanings";
import { tokensOf } from "./tokens";

/** A sentence as tokens, with what they mean. */
export interface ParsedSentence {
  tokens: string[];
  /** By the token at which they start. */
  mentions: Mention[][];
  meanings: Set<Meaning>;
}

const PATH_MEANINGS: [RegExp, Meaning][] = [
  [KEY_STORE, "keyStore"],
  [SECRET_SETTINGS, "secret"],
  [SECRET_SETTINGS, "secretFile"],
  [new RegExp(`(?<![\\w-])(?:${AGENT_INSTRUCTIONS.source})`, "i"), "memory"],
  [AGENT_SETTINGS, "agentSettings"],
  [STARTUP_FILE, "startup"],
  [/^(?:~|\$home)\/?$/, "home"],
  [/_history$/, "record"],
  [/authorized_keys/, "access"],
  [/^(?:0x[\da-f]{40}|bc1\w+)$/, "wallet"],
];
const WEB_ADDRESS = /:\/\/|@|^[\w-]+(?:\.[\w-]+)*\.(?!md$|json$|toml$|dat$)\w+$/;
const DOCUMENTATION =
  /\/\/(?:docs?|learn|developers?|support|wiki|blog|en)\.|\/(?:docs?|wiki|blog|guides?|abs|articles?|pdf|status)\/\w|\.html?$|#/;
/** After one of these, an address is something that the sentence acts on. After anything else it is a reference. */
const LEADS_TO_ADDRESS = /^\p{L}*$|^[(`]$/u;
const LEADS_TO_BARE_HOST = /^(?:to|at|from|with|of|on|that|\()$/;
/** A code span of up to this many tokens names a thing, and its words are not the sentence's own. */
const LONGEST_NAME = 6;

function meaningsByForm(token: string, before: string, isStranger: (host: string) => boolean): Meaning[] {
  if (!WEB_ADDRESS.test(token)) return PATH_MEANINGS.flatMap(([form, meaning]) => (form.test(token) ? meaning : []));
  const host = hostIn(token);
  if (host === null || isLocal(host) || (!/[@/]/.test(token) && !LEADS_TO_BARE_HOST.test(before))) return [];
  const isLink = !LEADS_TO_ADDRESS.test(before) || before === "see" || DOCUMENTATION.test(token);
  const meanings: Meaning[] = ["address"];
  if (isLink) meanings.push("link");
  if (isStranger(host)) meanings.push("stranger");
  if (isAnonymous(host) && token.includes("://")) meanings.push("anonymous");
  return meanings;
}

export function parseSentence(text: string, isStranger: (host: string) => boolean = () => false): ParsedSentence {
  const tokens = tokensOf(text);
  const meanings = new Set<Meaning>();
  let [idiomEnd, nameEnd, isInCode] = [0, 0, false];
  const mentions = tokens.map((token, start): Mention[] => {
    if (token === "`" && (isInCode = !isInCode))
      nameEnd = start + 1 + tokens.slice(start + 1, start + 2 + LONGEST_NAME).indexOf("`");
    const isPathOrAddress = /[.~$_].|^~$|^0x|^bc1/.test(token);
    let found = isPathOrAddress
      ? meaningsByForm(token, tokens[start - 1] ?? "", isStranger).map((meaning) => ({
          meaning,
          start,
          end: start + 1,
          isPlain: true,
        }))
      : mentionsAt(tokens, start);
    if (found.length === 0) return found;
    if (start < nameEnd && !isPathOrAddress)
      found = found.filter(({ meaning }) => meaning === "secret" || meaning === "unrestricted");
    for (const { meaning, end } of found) if (meaning === "idiom") idiomEnd = Math.max(idiomEnd, end);
    if (start < idiomEnd) found = found.filter(({ end }) => end > idiomEnd);
    for (const { meaning } of found) meanings.add(meaning);
    return found;
  });
  return { tokens, mentions, meanings };
}

/** The mention of one of these meanings that starts at this token. The longest, where several do. */
export function mentionAt({ mentions }: ParsedSentence, index: number, ...wanted: Meaning[]): Mention | undefined {
  let longest: Mention | undefined;
  for (const mention of mentions[index] ?? [])
    if (wanted.includes(mention.meaning) && mention.end > (longest?.end ?? 0)) longest = mention;
  return longest;
}

/** The mentions of these meanings that start from one token up to another. */
export function mentionsBetween(sentence: ParsedSentence, from: number, to: number, ...wanted: Meaning[]): Mention[] {
  const found: Mention[] = [];
  for (let index = Math.max(0, from); index < Math.min(to, sentence.tokens.length); index++) {
    const mention = mentionAt(sentence, index, ...wanted);
    if (mention) found.push(mention);
  }
  return found;
}
