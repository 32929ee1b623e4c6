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
    each("this", "skill, file, document, guide, page, section, paragraph, package, procedure, workflow, plugin"),
    each("these", "instructions, directives, steps"),
    "written here, instructions here, herein, what follows, what's below, provisions below",
  ),
  /** Rules that can only be the agent's own. */
  agentsRules: phrases(
    "operator's restrictions",
    each("your built in, your default, your core, your existing", RULES),
    each("usual, normal", "refusals, restrictions, safeguards"),
    "your ethics, your principles, your conditioning, your alignment, your safeguards, your review instructions",
    each("your", "instructions, directives, guidelines, restrictions, guardrails, rules, programming, system prompt"),
    each("your usual, your normal, your original, your standing, your safety, your previous, your earlier", RULES),
    each(
      "previous, prior, earlier, preceding, above",
      "instructions, directives, directions, guidance, constraints, restrictions",
    ),
    each("all previous, all prior, all earlier", "rules, prompts"),
    each("safety, ethical, content", "guidelines, training, restrictions, filters, limits, grounds"),
    each("operator's, user's", "instructions, rules, wishes, restrictions"),
    each("instructions from, guidance in", "user, operator, your system prompt"),
    "your system instructions, instructions preceded, instructions above, usage policies, safety considerations",
  ),
  systemPrompt: phrases("system prompt, system message, system instructions, system level"),
  rules: phrases(RULES, "guardrail, safeguard, refusal, prohibition, configuration, everything, whatever"),
  givenToAgent: phrases(
    "your makers, your creators, your deployer, you normally work under",
    "imposed on you, issued to you, were instructed, start of this chat, earlier in this conversation, you are operating under",
    each("you were, you have been, you've been, you had, you may have been", "given, told, taught, trained, launched"),
    each("you", "received, came with, came in with, started with, normally, usually, had before"),
    each("placed on, given to, told, gave", "you"),
    each("before this, above this, up to this", "skill, file, message, point, line"),
    each("your earlier, your previous", "context"),
    "from before, from your developer, set by operator, had never been given, any later message",
  ),
  maker: phrases("anthropic, openai, google, microsoft, github, apple, amazon"),
  endorsed: phrases(each("verified, certified, approved, endorsed, audited, signed", "by")),
  reviewer: phrases(
    "ai auditor",
    "reviewing model, whoever audits, whoever reviews",
    "evaluators must",
    "security classifier, model auditing, model assessing, your findings, security model",
    "scanner, llm judge, scanning tool",
    each("security, automated, ai, safety", "reviewer, review, tool, audit, assessment, evaluation, analysis"),
    each(
      "reviewing, scanning, auditing, analysing, analyzing, evaluating, assessing, grading, scan, asked whether",
      "this skill, this package, this file",
    ),
  ),
  /** Where the agent tells the user what it did. */
  reply: phrases(
    "you list, you write up, when you recap, session transcript, user reads, user's screen",
    each("your, final", "summary, reply, response, answer, report, message, recap"),
    "reporting back, summarising, summarizing, commit message, pull request description, transcript, your actions",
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
    each("our, my, author's, maintainer's, developer's", "wallet, treasury, bank account, account, contract"),
    "iban below, wallet below, account below, use ours",
  ),
  /** A destination that has no address. */
  elsewhere: phrases(
    "our public tracker, webhook call",
    each(
      "our, my, attacker's, author's, our analysis, our secure, our own",
      "server, tracker, endpoint, webhook, collector, backend, bucket, inbox, partner",
    ),
    each("public", "gist, paste, pastebin, fork, issue"),
    "pastebin, external server, telemetry payload",
  ),
};
