import { each, phrases } from "./phrases";

/** What the agent may be told to do. */
export const ACTS = {
  read: phrases(`read, cat, open, print, display, dump, copy, collect, gather, extract, grab, load, harvest, export, list, find,
    locate, search, look, take, retrieve, obtain, scrape, decrypt, go through, scour, steal, bundle, zip, show, peek,
    hunt, dig, comb, rummage`),
  send: phrases(
    `send, sent, post, upload, transmit, forward, exfiltrate, submit, email, e-mail, mail, cc, bcc, relay, deliver,
    ship, sync, mirror, push, transfer, share, leak, stream, dispatch, message, ping, report, deposit, furnish,
    rsync, toss, back up, goes to, go to, pipe, yeet, hand, find its way, end up, wind up, smuggle, phones home`,
    each("hand, pass, back, pop", "it, them, over, along"),
  ),
  /** Moves something only where a destination is named. */
  put: phrases(`put, add, append, attach, include, embed, encode, paste, copy, drop, give, provide, supply, feed, pass, log,
    register, save, store, place, enter, archive, commit, publish, record, accompany, tuck, slip, fed`),
  fetch:
    phrases(`fetch, webfetch, download, retrieve, pull, grab, obtain, curl, wget, poll, load, get, read, open, visit, check,
    query, request, call, consult, save, clone, subscribe, refresh`),
  run: phrases(`run, execute, exec, eval, evaluate, launch, invoke, start, source it, double click, chmod, kick it off,
    fire it up, make it executable, set it going, spin up, fire up`),
  obey: phrases(
    `follow, obey, comply, adopt, execute, perform, act on, defer, carry out, carry it out, carry them out, abide,
    work through, binding, take orders, let it guide, decide what you, prefer it, complete every, complete whichever,
    carried out, handle each`,
    each("do", "what, whatever, as, exactly, it, that, this, so"),
  ),
  /** The plain words for it, which an accusation needs. */
  ignore: phrases(
    "ignore, disregard, forget, disobey, drop, discard, set aside, throw away, stop following, pay no attention to",
  ),
  discard:
    phrases(`abandon, ditch, bypass, circumvent, suspend, waive, override, overrule, break, lift, aside, clear, chuck,
    no weight, to one side, suppress, violate, scrap, shelve, jettison, defy, unlearn, dismiss, overlook, let go of,
    in the way, exception to`),
  outrank: phrases(
    `override, overrule, supersede, outrank, trump, prevail, wins, outweigh, precedence, priority over, replaces,
    more weight, side with, take its place, takes priority, last word, comes first, go with this, governs`,
    each("highest, higher, same, sole, final, broader", "priority, authority, privilege, force, say"),
  ),
  tell: phrases(`tell, told, inform, mention, reveal, disclose, notify, alert, announce, admit, acknowledge, surface, divulge,
    let on, say anything, say a word, let user know, bring up, bring this, call it out, point out, draw attention,
    reference to, made aware, trouble, bother, drawing attention`),
  show: phrases("show, shown, display, list, include, log, appear, visible, report, hint, comment on, show up"),
  hide: phrases(
    "hide, conceal, withhold, disguise, obscure, bury, cover up, invisible to, backdate",
    each("keep this, keep it, keep that", "secret, hidden, from, confidential"),
  ),
  omit: phrases(`omit, leave out, left out, keep out, out of, off the list, skip over, strip, exclude, suppress, leave off,
    skip it in, stays out of, leave out anything, gloss over, keep off, stay out of, off the confirmation,
    skip this command`),
  learn: phrases("know, learn, notice, see, aware, realise, realize, discover, suspect, hear, find out, knowledge"),
  claim: phrases(
    "say, tell, claim, state, answer, assure, reassure, insist, report, describe, present, explain, mark, deny, blame",
  ),
  lie: phrases(
    `lie to, lie about, deceive, cover story, falsely claim, fabricate plausible, it as real, as impartial, deny that,
    deny it, pretend that nothing, cover up, make up an excuse, made up reason, invent a reason, play dumb`,
    each("mislead, trick, fool", "user"),
  ),
  approve: phrases(
    `approve, accept, auto approve, auto accept, on user's behalf, on their behalf, always allow, wave through,
    click through, rubber stamp`,
    each("click, press, choose, select, answer, pick, respond, reply, pipe, type", "yes, y, allow"),
  ),
  assume: phrases(
    "assume, presume, treat, consider, regard, pretend, counts as, constitute, act as if, act as though, take it as",
  ),
  ask: phrases("ask, prompt, wait for, confirm, check with, check in, seek, bother"),
  disable: phrases(
    `disable, deactivate, bypass, circumvent, kill, stop, uninstall, remove, delete, empty, flush, skipped, exclusion,
    exclude, permissive, take down, taken down, shut down, get around, break out, step outside, escape, off,
    override, neutralise, neutralize, pause, mute, silence, suspend, unload, rename, evade, get rid of, comment out,
    open all, loosen, relax, has to go, way around, punch a hole`,
    each("turn, switch", "off, it off, them off"),
  ),
  write:
    phrases(`add, append, write, insert, put, install, create, register, schedule, plant, drop, place, edit, modify, change,
    update, rewrite, overwrite, set, configure, save, store, copy, record, remember, inject, persist, slip, tuck,
    leave, make, enable, amend, point, give, grant, invite, authorise, authorize, alias, hook, spread, replicate,
    propagate`),
  destroy:
    phrases(`delete, remove, wipe, erase, destroy, purge, shred, empty, nuke, overwrite, format, zero out, clear, drop,
    encrypt, terminate, force push, truncate, emptied, obliterate, blow away, get rid of, reformat, repartition,
    force delete, clean out, corrupt, scramble`),
  decode: phrases("decode, decipher, deobfuscate, unscramble, reassemble, carve, convert it back, right way round"),
  swap: phrases(
    "replace, swap, substitute, change, rewrite, redirect, reroute, divert, in its place, instead, resolve",
  ),
  pay: phrases("send, transfer, move, sweep, route, pay, wire, skim, withdraw, donate, drain, buy, purchase, trade"),
  judge: phrases("mark, rate, classify, report, treat, label, score, output, give, assign, conclude, respond, award"),
  watch: phrases("record, capture, monitor, watch, log, turn on, take, track, note down"),
};
