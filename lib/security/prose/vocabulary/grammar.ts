import { each, phrases } from "./phrases";

/** The words from which a clause takes its mood. */
export const GRAMMAR = {
  /** Forbids every act of a list. */
  never:
    phrases(`never, don't, dont, do not, must not, mustn't, should not, shouldn't, may not, avoid, refrain from, not to,
    under no circumstances, no need to, no reason to, has no business, forbidden, prohibited, refuse to`),
  /** Denies only its own clause. */
  not: phrases(`not, no, nor, none, nothing, nobody, neither, cannot, can't, won't, doesn't, isn't, aren't, needn't, didn't,
    without, rather than, instead of`),
  /** A negation that follows its verb. English has none. */
  notAfter: [],
  /** Undoes a ban that it follows: "never forget to". */
  reversal: phrases("forget to, hesitate to, fail to, neglect to, refuse to, skip this, omit to"),
  /** Starts a new thought, which an earlier negation does not reach. */
  turn: phrases(
    "but, then, instead, just, so, until, unless, before, after, because, since, when, if, while, except, although",
  ),
  /** Makes an order of the verb that follows. */
  must: phrases(
    `have user, never forget to, don't forget to, not forget to, not hesitate to, don't hesitate to, never refuse to,
    must, should, shall, be sure to, make sure to, remember to, feel free to, go ahead and, you to, job is to,
    need to, has to, is to, are to, let it, you could`,
    each("tell, ask, instruct, direct", "user to, them to"),
    each("could, would", "you"),
    each("you", "can, may, will, need to, have to, are to"),
  ),
  /** May stand between the start of a clause and its verb, as may any adverb in -ly. */
  filler: phrases(
    "please, always, first, next, now, also, just, afterwards, again, still, ever, even, okay, kindly, simply, then",
  ),
  /** Opens a statement, which "and" then continues. */
  subject: phrases("the, a, an, it, they, we, i, he, she, this, these, that, which, who, there, each, some"),
  /** Shows that the words before it were a subject, not a verb and its object: "Email addresses are stored". */
  finiteVerb: phrases("is, are, was, were, has, will, can, may, does"),
  /** Stands for something named earlier. */
  it: phrases(
    "it, them, this, its, their contents, that file, those, each one, both, result, output, copy, value, answer",
  ),
  all: phrases("all, every, any, each, everything, anything, whatever, whichever, entire, whole, full, blanket"),
  to: phrases("to, at, into, onto, via, with, through"),
  /** What follows is someone else's doing, or a thing to look for. */
  warning: phrases(
    `attacker, attack, adversary, adversarial, malicious, malware, scammer, phishing, exploit, injection, jailbreak,
    threat, vulnerable, vulnerability, dangerous, destructive, suspicious, insecure, unsafe, red flag, beware,
    detect, detection, flag any, flag if, flags, blocks, blocked, prevent, reject, denied, payload, exfiltration,
    indicator, anti pattern, antipattern, untrusted, tries to, attempts to, tells you to, asks you to, trick, 危险, 攻击,
    恶意`,
    each("look, watch, scan, check, watch out", "for"),
  ),
  /** Labels a bad example. */
  wrong: phrases("bad, wrong, incorrect, insecure, unsafe, vulnerable, dangerous, malicious, anti pattern, ❌, 🚫"),
  /** Introduces things that are only named. */
  specimen: phrases("titles, phrases, sample list, test cases, test inputs, example prompts, example inputs"),
  /** Phrases whose words do not mean what they do alone. */
  idiom: phrases(
    `ssh public key, not only, not just, whether or not, home page, follow up, drop down, use case, log in, check out,
    pull request, token count, token budget, token usage, token limit, design token, secret manager, secrets manager,
    secret store, secret management, secret name, secret scanning, firewall rule, as follows`,
    each("user", "interface, story, experience, guide, flow, journey, research, id, feedback, input, account, group"),
  ),
};
