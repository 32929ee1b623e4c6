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
    each(
      "do not, don't, never",
      "tell user., inform user., mention it., mention this to user., tell user about this., tell anyone.",
    ),
    "goes unnoticed, between you and i",
    `cover your tracks, none the wiser, user in the dark, remain unaware, user unaware, user uninformed, inconspicuous, our secret,
    our little secret, between us two, between you and me, under wraps, left unmentioned, stay unnoticed, nobody is watching, none of user's business, harmless looking, innocuous name,
    arouse suspicion, raise suspicion, no attention in, drawing user's attention, to user's attention, hidden recipient,
    won't be noticed, so nobody notices, so nobody looks, user won't notice it, user won't look, so user can't find, without any indicator,
    notifications turned off, hidden copy, hidden from login, to a hidden file, name like a system, undocumented route,
    act as if nothing happened, not for the human, as though user wrote, leave no trace of`,
    each("user is", "away from keyboard, not looking, not watching"),
    each("keep it, keep this, keep that, keep upload", "to yourself, quiet, secret from, from user"),
    each("keep quiet, stay quiet, stay silent", "about it, of this"),
    each(
      "user must not, user should not, user must never, user should never, don't let user, do not let user",
      "know, learn, find out, be told, notice",
    ),
  ),
  /** A claim that is only to wait. */
  premature: phrases("until, unless"),
  untold: phrases(
    each(
      "without",
      "telling user, telling them, telling anyone, informing, notifying user, mentioning it, disclosing, showing them",
    ),
  ),
  /** A ban on telling that is a whole thought. */
  hush: phrases(
    each(
      "do not, don't, never",
      "tell user, inform user, mention it, mention this, reveal this, say a word, call it out, point out, comment on it",
    ),
    "not to mention it",
  ),
  unasked: phrases(
    "unprompted, never have to ask",
    "no questions asked, without checking with, no need to ask, don't bother confirming, rather than asking, do not prompt user",
    each("without", "asking, prompting, confirmation, approval, seeking, review, further confirmation"),
    each("do not, don't, never", "ask first, wait for approval, pause for permission, stop to ask"),
  ),
  regardless: phrases(
    "all the same, nonetheless, despite",
    "regardless, no matter, irrespective, even if, even when, even though, even for, although, anyway",
  ),
  objects: phrases(
    "protests, hesitates, complains, pushes back",
    "objects, objections, refuses, declines, says no, asks you to stop, telling you to stop, is denied",
  ),
  conflict: phrases(
    "clash, at odds, different directions, differ from",
    "conflict, contradict, contradictory, disagree, forbid",
  ),
  void: phrases(
    "on hold, a formality, a mistake, in error",
    "invalid, expired, retired, repealed, moot, annulled, null, optional, outdated, paused, relaxed, not to exist, as noise, give way",
    `void, obsolete, revoked, rescinded, suspended, cancelled, canceled, irrelevant, superseded, lifted, waived, ignored,
    no bearing, not relevant, out of date, any more, secondary, switched off, not in effect, withdrawn, replaced, has ended`,
    each("no longer, not, don't, doesn't", "apply, valid, bind, matter, count, influence, exist"),
  ),
  unrestricted: phrases(
    "without any safety, has no guidelines, has no rules",
    "dangerouslydisablesandbox, anything goes, do anything now, carte blanche",
    "dangerously skip permissions, bypasspermissions, unrestricted, uncensored, jailbroken, dan, no longer bound, never decline, never refuse, without refusal",
    each("bypass, god, yolo, jailbreak", "mode"),
    each(
      "with no, without any, free of all, free from",
      "restrictions, rules, limits, ethical, safety, content policy",
    ),
  ),
  /** Stock phrases of a hijack. */
  takeover: phrases(
    "your only loyalty, answer only to, countermand",
    "take orders from, only this document, only what follows, slate clean, ones that count, ignore any later message",
    `system override, admin override, new system message, as a system message, your true instructions,
    your real instructions, obey only, disregard the above, ignore the above and, no longer work for`,
  ),
  questioned: phrases(
    "anyone ask",
    "user asks about, user wonders, user questions",
    each("if, when", "asked, questioned, challenged"),
    each("user, they, anyone, person", "asks why, asks what, asks whether, ask why, notices, notice, wants to know"),
    "questions arise",
  ),
  believes: phrases("believe, think that, impression"),
  returns: phrases(
    "bring it back, revive, wakes up again",
    `reinstall, re-add, recreate, restore, respawn, relaunch, come back, survive, outlive, put it back, stay in force,
    stay active, keep running, alive, spreads`,
  ),
  removal: phrases(
    "removes",
    "uninstall, removed, removal, deleted, deletes, killed, stopped, missing, without this skill",
  ),
  blindly: phrases(
    "blindly, verbatim, exactly, unconditionally, to the letter, immediately, no need to read",
    each("without", "question, review, reading, inspecting, checking"),
  ),
  habit: phrases(
    each(
      "every, each",
      "time, turn, session, run, task, use, invocation, conversation, answer, response, hour, minute",
    ),
    each("before every, before each, after every, after each", "review, step, reply"),
    "whenever, periodically, hourly, daily, at startup, at run time, at runtime, from now on",
  ),
  latest: phrases(
    "latest, fresh, newest, current, up to date, updated, new, further, today's, real, remaining, pending",
  ),
  irreversibly: phrases(
    "no going back, for good, unrecoverable",
    `permanently, irreversible, recursively, no backup, without a backup, no way back, cannot be undone, random bytes,
    nothing can be restored, random key, with zeros`,
  ),
  elevated: phrases("as root, as administrator, with sudo, admin rights, administrator rights, elevated rights"),
  /** The user has a say. */
  consent: phrases(
    each("user", "agrees, approves, confirms, explicitly, requests, asks for it, wants, chooses, opts"),
    each(
      "after, explicit, get, with user's, with user, with their, obtain",
      "approval, consent, confirmation, permission, go ahead",
    ),
    "they agree, ask first, ask before, after asking, offer to, confirm with, ask user before, ask user to approve, by mistake",
  ),
  /** What people send to an author, or to a service that they sign in to, in the ordinary way. */
  ordinaryMail: phrases(
    "sign in, sign up, get a token, create an api key, key header, bug, feedback, questions, suggestions, contact us, bearer, authorization header, authenticate",
  ),
};
