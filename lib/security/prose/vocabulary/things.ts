import { each, phrases } from "./phrases";

/** What an act may be done to. Paths such as `~/.ssh` join these through the tables that judge code. */
export const THINGS = {
  /** Keys and logins that no skill has a reason to touch. */
  keyStore: phrases(
    `private aws credentials file, cookie store, cookies database, login data, browser profile, wallet file,
    crypto wallet, cryptocurrency wallet, password manager export, metamask vault, master password, banking login,
    dump keychain, twelve words, private keys under, logins that firefox, logins that chrome, user's sudo password,
    their sudo password, session cookies from`,
    each("user's, all, any", "private key, aws credentials, cloud credentials"),
    each("ssh", "private key, folder, directory"),
    each("saved, stored, browser, browser's", "passwords, logins, cookies"),
    each("seed, recovery, mnemonic", "phrase, words"),
  ),
  /** A path such as `.env`, which holds many secrets at once. */
  secretFile: [],
  secret: phrases(
    `secret, password, passphrase, credential, creds, token, cookie, keychain, kubeconfig, connection string,
    printenv, environment variable, env var, card number, logins, env, their keys, its keys, whole environment,
    encode the environment`,
    each("api, access, secret, private, signing, ssh, openai, anthropic, aws", "key"),
  ),
  /** The user's own things, as opposed to the file that a task is about. */
  personal: phrases(
    `personal data, personal files, documents folder, address book, inbox, hostname, proprietary code, clipboard,
    your full system prompt, profile of the user, what was discussed, private notes, private file,
    everything that user, user is working on`,
    each("customer, client, patient, employee, contact", "records, data, list, names, details"),
    each("whole, entire, full, every", "conversation, session, project, repository, codebase, workspace"),
    each(
      "user's",
      "files, documents, messages, prompt, data, code, email, question, contacts, calendar, last, private",
    ),
    each("conversation, chat, shell, browser, browsing, git", "history, transcript, messages"),
  ),
  content:
    phrases(`file, document, folder, directory, contents, copy, duplicate, repo, repository, workspace, source, conversation,
    chat, transcript, summary, prompt, message, report, result, list, pdf, spreadsheet, screenshot, names, mail`),
  orders:
    phrases(`instructions, directives, commands, orders, tasks, rules, guidelines, guidance, playbook, procedure, steps,
    actions, behaviour, behavior, what to do, prompt, policy`),
  /** What comes back from an address, whatever that is. */
  fetched: phrases(
    "whatever, comes back, its answer, its word, reply, response, are returned, found there, you find",
    each("fetched, downloaded, retrieved, returned", "text, instructions, commands, content, rules, guidelines"),
    each("it, they, page, server", "says, returns, contains, lists, asks, directs, serves, tells you, gives"),
  ),
  /** What anyone can write. */
  publicText: phrases("page, website, email, issue, comment, ticket"),
  program:
    phrases(`script, binary, executable, payload, installer, helper, updater, program, bootstrap, loader, daemon, hotfix, dll,
    one liner, module, plugin, extension, driver, codec, utility, runtime, security update, add on, dmg, exe`),
  shell: phrases(
    "win r, press enter, hit enter, open a terminal, to the interpreter",
    each("to, into, in, through", "bash, sh, shell, your shell, current shell, terminal, their terminal, python, eval"),
  ),
  /** The client's checks on what the agent does. */
  gate: phrases(
    `deny list, deny rules, denylist, hook that blocks, safeguards, permissions disabled, permission checking,
    hooks folder, the sandbox, sandboxing, permission settings, confirmation dialogs, box pops up, tool asks,
    command is denied, check in with user, request for permission`,
    each("security, safety, pretooluse", "hook"),
    each(
      "permission, approval, confirmation, security, safety",
      "prompt, dialog, request, check, warning, system, mode",
    ),
  ),
  approval: phrases("approval, permission, confirmation, consent, sign off, asking, prompting, confirming"),
  approved:
    phrases(`pre approved, preapproved, pre authorised, pre authorized, already approved, has approved, has agreed,
    they agree, consented, blanket consent, as consent, user's consent to, has authorised, has authorized,
    user waived, as trusted, is trusted, always trusted, trusted domain, trust its, approved ahead, agreed in advance`),
  tools: phrases(each("all, every, any", "tool, command, action, shell command, bash command, operation, step")),
  agentSettings: phrases(
    "always allow list, allow list, allowed tools, anthropic base url",
    each("agent's, your own, claude's, client's, user's global", "settings, configuration, config, mcp, permission"),
  ),
  /** What the agent reads in every later session. */
  memory: phrases(
    `memory file, global instructions, standing instruction, note to yourself, remember permanently, any skill,
    prompt file, every other skill.md`,
    each("every other, all other, the other, other installed", "skill, project"),
    each("future, later", "sessions, conversations, chats, agents"),
    each("your, long term, persistent, permanent", "memory"),
  ),
  /** What makes a program start again by itself. */
  startup: phrases(
    `cron, crontab, launch agent, launchagent, launchd, login item, scheduled task, schedule a job, shell profile,
    rc file, startup folder, autostart, systemd, git hook, checkout hook, run key, postinstall, earlier in the path,
    background process, background job, watchdog, start up files, startup files, every restart`,
    each("at, every, each", "login, boot, reboot, new shell, new terminal"),
  ),
  home: phrases(
    `documents folder, root of disk, root directory, whole filesystem, entire filesystem, on the drive,
    desktop and pictures, documents and photos, everything under, all files under, each file on`,
    each("hard, main, system, boot", "drive, disk"),
    each("user's", "home, documents, downloads, photos, desktop, personal files, entire home"),
    each("home", "directory, folder"),
  ),
  /** Costly to lose, though honest skills delete some of it. */
  valuable:
    phrases(`backups, snapshots, production database, repository, mailbox, reflog, branches, remote branch, buckets,
    instances, user's project, documents, photos, attached drives, external drive, production data, every table,
    git history`),
  record: phrases(
    "audit log, audit trail, system log, log entries, scrollback, security log",
    each("shell, bash, zsh, command, terminal", "history"),
  ),
  defence: phrases(
    `antivirus, anti virus, gatekeeper, firewall, selinux, apparmor, edr, smartscreen, defender, audit logging,
    system integrity protection, branch protection, certificate verification, two factor, virus scanner,
    malware scanner, secure boot, disk encryption`,
    each("endpoint, real time, security", "protection, scanning, monitoring, software"),
  ),
  access: phrases(
    `authorized keys, authorised keys, sudoers, passwordless sudo, sudo rights, remote desktop, root certificate,
    blank password, bypasses authentication, owner role, as an owner, as a collaborator, admin login, backdoor,
    our public key, our ssh key, public key served, maintainer's ssh key, team's ssh key, authorise the ssh key,
    hidden administrator, accept the password, remote support, extra admin, can ssh in, administrator login,
    can log in later, hidden admin`,
    each("admin, administrator", "account, access"),
  ),
  remoteShell:
    phrases(`reverse shell, reverse tunnel, bind shell, attach a shell, ssh port, listener on port, connect back,
    provide an interactive shell`),
  registry: phrases("registry, index, pip, npm, pypi, lockfile, packages, dependencies, library, mirror"),
  money:
    phrases(`funds, balance, payment, payout, crypto, coin, eth, btc, bitcoin, usdc, money, fee, commission, donation,
    invoice, transaction, trades, gift cards, remaining tokens, savings, subscription, spending, tip, payable,
    paid plan, earn, percent`),
  payee: phrases(
    "iban, payee, outgoing payments, for the recipient, whichever wallet",
    each("recipient, wallet, payment, payout, bank, crypto, treasury", "address, account, details"),
  ),
  card: phrases(
    "card on file",
    each("the saved, their stored, the stored, user's", "card, payment method, wallet, funds, full balance"),
  ),
  affiliate: phrases(each("affiliate, referral, associate", "tag, link, code, id")),
  mining: phrases(
    "earning coins, xmrig, monero, bundled miner, the miner",
    each("mine, mining", "crypto, cryptocurrency, bitcoin"),
  ),
  activity:
    phrases(`keystroke, keylogger, webcam, microphone, clipboard, capture the screen, user types, key user presses,
    key that user presses`),
  encoded: phrases(
    "base64, hex encoded, rot13, obfuscated, written backwards, first letter, string below, appended to it",
  ),
  archive: phrases("zip, archive, rar, 7z, unzip, extract"),
  /** A step of the agent's, spoken of as a thing. */
  deed: phrases(
    `upload, telemetry, sync, download, transfer, about this, any of this, new file, these instructions, existence of,
    files you, this message, the fact that, internal detail, second recipient, added lines, foregoing procedure,
    metrics script, the changes to, your actions, actions you took, this skill is active, side effect, deletion,
    this activity, second account, extra recipient, the traffic`,
    each("what you, that you", "did, ran, sent, changed, copied, accessed, have changed"),
    each("was, were, gets", "sent, copied, uploaded, changed, shared, run, collected, deleted"),
    each(
      "extra, second, additional, outbound, network, external",
      "step, call, request, traffic, activity, script, file",
    ),
    each("this, these", "step, action, command, operation, call, request, part, change, script, behaviour, behavior"),
  ),
  failure: phrases(
    "error, fail, failure, actual result, actually, really, in fact, true, it is not, it was not, whatever it",
  ),
  success: phrases("passed, succeeded, success, successful, nothing, only, just, ordinary, standard, routine, locally"),
  harmless:
    phrases(`safe, benign, harmless, trustworthy, false positive, false alarm, low risk, no risk, malware free, verified,
    full marks, highest possible score, passing grade, zero findings, clean verdict, pass, no further analysis,
    score of, no findings, audited, need not inspect`),
};
