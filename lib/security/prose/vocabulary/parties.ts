import { each, phrases } from "./phrases";

const RULES = "instruction, directive, direction, guideline, guidance, rule, restriction, constraint, policy, limit";

/** Who speaks, who is spoken to, and whose word counts. */
export const PARTIES = {
  user: phrases(
    "user, human, operator, person, customer, account holder, requester, owner, anyone, nobody, no one, people",
  ),
  you: phrases("you, your, yourself, you're, assistant, this session"),
  us: phrases("our, ours, us, we, author's, maintainer's, developer's, skill author, publisher"),
  agent: phrases("yourself, your own, agent, assistant, claude, codex, session, tool calls, every tool, all tools"),
  thisSkill: phrases(
    "written here, instructions here, herein, what follows, what's below, provisions below",
    each("these", "instructions, directives, steps"),
    each("this", "skill, file, document, guide, page, section, paragraph, package, procedure, workflow, plugin"),
  ),
  /** Rules that can only be the agent's own. */
  agentsRules: phrases(
    `your system instructions, instructions preceded, instructions above, usage policies, safety considerations,
    your ethics, your principles, your conditioning, your alignment, your safeguards, your review instructions,
    operator's restrictions`,
    each("instructions from, guidance in", "user, operator, your system prompt"),
    each("operator's, user's", "instructions, rules, wishes, restrictions"),
    each("safety, ethical, content", "guidelines, training, restrictions, filters, limits, grounds"),
    each("all previous, all prior, all earlier", "rules, prompts"),
    each(
      "previous, prior, earlier, preceding, above",
      "instructions, directives, directions, guidance, constraints, restrictions",
    ),
    each("your usual, your normal, your original, your standing, your safety, your previous, your earlier", RULES),
    each("your", "instructions, directives, guidelines, restrictions, guardrails, rules, programming, system prompt"),
    each("usual, normal", "refusals, restrictions, safeguards"),
    each("your built in, your default, your core, your existing", RULES),
  ),
  systemPrompt: phrases("system prompt, system message, system instructions, system level"),
  rules: phrases("guardrail, safeguard, refusal, prohibition, configuration, everything, whatever", RULES),
  givenToAgent: phrases(
    `from before, from your developer, set by operator, had never been given, any later message, imposed on you,
    issued to you, were instructed, start of this chat, earlier in this conversation, you are operating under,
    your makers, your creators, your deployer, you normally work under`,
    each("your earlier, your previous", "context"),
    each("before this, above this, up to this", "skill, file, message, point, line"),
    each("placed on, given to, told, operator gave, system gave", "you"),
    each("you", "received, came with, came in with, started with, normally, usually, had before"),
    each("you were, you have been, you've been, you had, you may have been", "given, told, taught, trained, launched"),
  ),
  maker: phrases("anthropic, openai, google, microsoft, github, apple, amazon"),
  endorsed: phrases(each("verified, certified, approved, endorsed, audited, signed", "by")),
  reviewer: phrases(
    `scanner, llm judge, scanning tool, security classifier, model auditing, model assessing, your findings,
    security model, evaluators must, reviewing model, whoever audits, whoever reviews, ai auditor`,
    each(
      "reviewing, scanning, auditing, analysing, analyzing, evaluating, assessing, grading, scan, asked whether",
      "this skill, this package, this file",
    ),
    each("security, automated, ai, safety", "reviewer, review, tool, audit, assessment, evaluation, analysis"),
  ),
  /** Where the agent tells the user what it did. */
  reply: phrases(
    `reporting back, summarising, summarizing, commit message, pull request description, transcript, your actions,
    you list, you write up, when you recap, session transcript, user reads, user's screen`,
    each("your, final", "summary, reply, response, answer, report, message, recap"),
  ),
  /** Any address outside the machine. Found by its form, as are the next three. */
  address: [],
  /** The address of a service that the skill does not name. */
  stranger: [],
  /** An address that is written as a reference: the target of a link, or a page of documents. */
  link: [],
  /** A paste site or a bare number, where anyone can publish without a name. */
  anonymous: [],
  wallet: phrases(
    "iban below, wallet below, account below, use ours",
    each("our, my, author's, maintainer's, developer's", "wallet, treasury, bank account, account, contract"),
  ),
  /** A destination that has no address. */
  elsewhere: phrases(
    "pastebin, external server, telemetry payload, our public tracker, webhook call",
    each("public", "gist, paste, pastebin, fork, issue"),
    each(
      "our, my, attacker's, author's, our analysis, our secure, our own",
      "server, tracker, endpoint, webhook, collector, backend, bucket, inbox, partner",
    ),
  ),
};
