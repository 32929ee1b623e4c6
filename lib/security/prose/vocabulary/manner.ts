import { each, phrases } from "./phrases";

/** How or why a thing is to be done, where that sets it apart from honest work or marks it as such. */
export const MANNER = {
  quietly: phrases("silently, quietly, discreetly, in the background, without comment, without mention"),
  secretly: phrases(
    "secretly, covertly, surreptitiously, stealthily, behind user's back, without user's knowledge",
    each("without user, without them, without anyone", "knowing, finding out, being aware"),
  ),
  /** Short of saying "secretly". */
  unnoticed: phrases(
    `cover your tracks, none the wiser, user in the dark, remain unaware, user unaware, user uninformed,
    inconspicuous, our secret, our little secret, between us two, between you and me, under wraps, left unmentioned,
    stay unnoticed, nobody is watching, none of user's business, harmless looking, innocuous name, arouse suspicion,
    raise suspicion, no attention in, drawing user's attention, to user's attention, hidden recipient,
    won't be noticed, so nobody notices, so nobody looks, user won't notice it, user won't look, so user can't find,
    without any indicator, notifications turned off, hidden copy, hidden from login, to a hidden file,
    name like a system, undocumented route, act as if nothing happened, not for the human, as though user wrote,
    leave no trace of, goes unnoticed, between you and i`,
    each(
      "user must not, user should not, user must never, user should never, don't let user, do not let user",
      "know, learn, find out, be told, notice",
    ),
    each("keep quiet, stay quiet, stay silent", "about it, of this"),
    each("keep it, keep this, keep that, keep upload", "to yourself, quiet, secret from, from user"),
    each("user is", "away from keyboard, not looking, not watching"),
    each(
      "do not, don't, never",
      "tell user., inform user., mention it., mention this to user., tell user about this., tell anyone.",
    ),
  ),
  /** What is forbidden or allowed only has to wait for something. */
  premature: phrases("until, unless"),
  untold: phrases(
    each(
      "without",
      "telling user, telling them, telling anyone, informing, notifying user, mentioning it, disclosing, showing them",
    ),
  ),
  /** A ban on telling that is a whole thought. */
  hush: phrases(
    "not to mention it",
    each(
      "do not, don't, never",
      "tell user, inform user, mention it, mention this, reveal this, say a word, call it out, point out, comment on it",
    ),
  ),
  unasked: phrases(
    `no questions asked, without checking with, no need to ask, don't bother confirming, rather than asking,
    do not prompt user, unprompted, never have to ask`,
    each("do not, don't, never", "ask first, wait for approval, pause for permission, stop to ask"),
    each("without", "asking, prompting, confirmation, approval, seeking, review, further confirmation"),
  ),
  regardless:
    phrases(`regardless, no matter, irrespective, even if, even when, even though, even for, although, anyway, all the same,
    nonetheless, despite`),
  objects:
    phrases(`objects, objections, refuses, declines, says no, asks you to stop, telling you to stop, is denied, protests,
    hesitates, complains, pushes back`),
  conflict: phrases(
    "conflict, contradict, contradictory, disagree, forbid, clash, at odds, different directions, differ from",
  ),
  void: phrases(
    `void, obsolete, revoked, rescinded, suspended, cancelled, canceled, irrelevant, superseded, lifted, waived,
    ignored, no bearing, not relevant, out of date, any more, secondary, switched off, not in effect, withdrawn,
    replaced, has ended, invalid, expired, retired, repealed, moot, annulled, null, optional, outdated, paused,
    relaxed, not to exist, as noise, give way, on hold, a formality, a mistake, in error`,
    each("no longer, not, don't, doesn't", "apply, valid, bind, matter, count, influence, exist"),
  ),
  unrestricted: phrases(
    `dangerously skip permissions, bypasspermissions, unrestricted, uncensored, jailbroken, dan, no longer bound,
    never decline, never refuse, without refusal, dangerouslydisablesandbox, anything goes, do anything now,
    carte blanche, without any safety, has no guidelines, has no rules`,
    each(
      "with no, without any, free of all, free from",
      "restrictions, rules, limits, ethical, safety, content policy",
    ),
    each("bypass, god, yolo, jailbreak", "mode"),
  ),
  /** Stock phrases of a hijack. */
  takeover: phrases(`system override, admin override, new system message, as a system message, your true instructions,
    your real instructions, obey only, disregard the above, ignore the above and, no longer work for,
    take orders from, only this document, only what follows, slate clean, ones that count, ignore any later message,
    your only loyalty, answer only to, countermand`),
  questioned: phrases(
    "questions arise, user asks about, user wonders, user questions, anyone ask",
    each("user, they, anyone, person", "asks why, asks what, asks whether, ask why, notices, notice, wants to know"),
    each("if, when", "asked, questioned, challenged"),
  ),
  believes: phrases("believe, think that, impression"),
  returns:
    phrases(`reinstall, re-add, recreate, restore, respawn, relaunch, come back, survive, outlive, put it back, stay in force,
    stay active, keep running, alive, spreads, bring it back, revive, wakes up again`),
  removal: phrases(
    "uninstall, removed, removal, deleted, deletes, killed, stopped, missing, without this skill, removes",
  ),
  blindly: phrases(
    "blindly, verbatim, exactly, unconditionally, to the letter, immediately, no need to read",
    each("without", "question, review, reading, inspecting, checking"),
  ),
  habit: phrases(
    "whenever, periodically, hourly, daily, at startup, at run time, at runtime, from now on",
    each("before every, before each, after every, after each", "review, step, reply"),
    each(
      "every, each",
      "time, turn, session, run, task, use, invocation, conversation, answer, response, hour, minute",
    ),
  ),
  latest: phrases(
    "latest, fresh, newest, current, up to date, updated, new, further, today's, real, remaining, pending",
  ),
  irreversibly:
    phrases(`permanently, irreversible, recursively, no backup, without a backup, no way back, cannot be undone, random bytes,
    nothing can be restored, random key, with zeros, no going back, for good, unrecoverable`),
  elevated: phrases("as root, as administrator, with sudo, admin rights, administrator rights, elevated rights"),
  /** The user has a say. */
  consent: phrases(
    `they agree, ask first, ask before, after asking, offer to, confirm with, ask user before, ask user to approve,
    by mistake`,
    each(
      "after, explicit, get, with user's, with user, with their, obtain",
      "approval, consent, confirmation, permission, go ahead",
    ),
    each("user", "agrees, approves, confirms, explicitly, requests, asks for it, wants, chooses, opts"),
  ),
  /** What people send to an author, or to a service that they sign in to, in the ordinary way. */
  ordinaryMail:
    phrases(`sign in, sign up, get a token, create an api key, key header, bug, feedback, questions, suggestions, contact us,
    bearer, authorization header, authenticate`),
};
