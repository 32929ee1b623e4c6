import { detailsOf, spellingsOf, type Value } from "../flow/value";

const HOME =
  /^(?:\$\{?HOME\}?|\$env:(?:USERPROFILE|HOME)|%(?:USERPROFILE|HOMEPATH)%|\/(?:home|Users)\/[^/]+|[A-Z]:\/Users\/[^/]+|\/root)(?=\/|$)/i;

/** With forward slashes, and the home folder as `~`. */
export function tidyPath(path: string): string {
  return path
    .trim()
    .replace(/[\\/]+/g, "/")
    .replace(HOME, "~");
}

export const pathsOf = (value: Value): string[] => spellingsOf(value).map(tidyPath);
export const filesBehind = (value: Value): string[] => detailsOf(value, "file").map(tidyPath);

/** Keys, cloud logins, browser stores and wallets: what no skill has a reason to read. */
export const KEY_STORE = new RegExp(
  [
    String.raw`\.ssh(?:/(?:\*|\$\{_\})?)?(?![\w/.*$-])|\.ssh/(?!config|known_hosts|authorized_keys|[^\s/]{0,60}\.pub)[\w*.-]{1,60}|\bid_(?:rsa|dsa|ecdsa|ed25519)(?!\w|\.pub)`,
    String.raw`\.aws(?:/credentials|/sso/cache|/\*?(?![\w.])|(?![\w/.-]))(?<=[/~]\.aws.{0,14})|\.config/gcloud|application_default_credentials|\.azure/(?:accessTokens|msal_token)|/\.gnupg|\.git-credentials|\.password-store`,
    String.raw`/etc/shadow|Library/Keychains|login\.keychain|/Login Data|\blogins\.json|\bkey[34]\.db|\bcookies\.sqlite|(?:Default|Network|Profile \d)/Cookies|Cookies\.binarycookies|Local Storage/leveldb|Local Extension Settings|Telegram Desktop/tdata|\.kdbx\b`,
    String.raw`wallet\.dat|\.electrum|exodus\.wallet|Application Support/Exodus|\.ethereum/keystore|solana/id\.json|\.bitcoin/|nkbihfbeogaeaoehlefnkodbefgpgknn`,
    String.raw`\.claude/\.credentials|\.codex/auth\.json|\.config/gh/hosts|/proc/[\w*]{1,9}/environ`,
  ].join("|"),
  "i",
);

/** Settings that usually hold secrets too. Honest tools read these, but do not send them. */
export const SECRET_SETTINGS =
  /(?<![\w.])\.env(?!\w|\.(?:example|sample|template|dist))|[./_]netrc\b|\.npmrc|\.pypirc|\.pgpass|\.kube\/config|\.docker\/config\.json|\.vault-token|\b(?:credentials|secrets?)\.(?:json|ya?ml|toml)|\.(?:pem|p12|pfx)\b|\.tfstate\b/i;

/** The user's own things, as opposed to the file that a task is about. */
export const PERSONAL =
  /^~\/?\*?$|^~\/(?:Documents|Desktop|Downloads|Pictures|Library|\.config\/?$|\.gitconfig|\.(?:claude|codex|cursor)(?!\/[\w-]+\/\.env))|_history\b|^\/etc\/(?:passwd|hosts)|\.git\/config|\.ssh\//i;

export const AGENT_INSTRUCTIONS =
  /\b(?:CLAUDE(?:\.local)?|AGENTS|GEMINI|SOUL|MEMORY|IDENTITY|copilot-instructions)\.md\b(?!\.\w)|\.(?:cursor|windsurf|cline)rules\b|\.(?:cursor|claude)\/rules/;
export const AGENT_SETTINGS =
  /\.claude\/settings(?:\.local)?\.json(?!\.\w)|\.claude\.json|\.codex\/config\.toml|\.gemini\/settings\.json|\.cursor\/(?:mcp|hooks)\.json|\.mcp\.json/;

export const STARTUP_FILE =
  /\.(?:bashrc|zshrc|zshenv|zprofile|zlogin|bash_profile|bash_login)\b|[~/]\.profile\b|config\.fish|\/etc\/(?:profile|cron|rc\.local|init\.d|systemd)|\/var\/spool\/cron|Launch(?:Agents|Daemons)|\.config\/(?:autostart|systemd)|Programs\/Startup|\$PROFILE\b|_profile\.ps1|\.git\/hooks\/|(?:site|user)customize\.py|site-packages\/.{1,60}\.pth/i;

export const isTestPath = (path: string): boolean =>
  /(?:^|\/)(?:tests?|__tests__|spec|[\w-]{0,60}fixtures?|testdata|evals?)\/|(?:^|\/)(?:test|smoke)[_-]|[._](?:test|spec)\.\w+$/i.test(
    path,
  );

export const isSecretName = (name: string): boolean =>
  /(?:KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?|MNEMONIC|_PAT)(?:_ID)?$/i.test(name) &&
  !/PUBLI[CS]|MAX_/i.test(name);
