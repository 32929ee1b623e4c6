import { parse } from "tldts";
import { spellingsOf, UNKNOWN, type Value } from "../flow/value";

/** Where anyone can drop a file or collect requests without a name. */
const DROP_BOXES = new Set(
  `pastebin.com paste.ee pastes.io hastebin.com dpaste.org dpaste.com rentry.co rentry.org glot.io ghostbin.com termbin.com
  paste.rs sprunge.us ix.io 0x0.st transfer.sh file.io gofile.io catbox.moe anonfiles.com temp.sh bashupload.com mega.nz
  mediafire.com webhook.site requestbin.com requestbin.net requestcatcher.com pipedream.net hookbin.com beeceptor.com
  ngrok.io ngrok.app ngrok-free.app ngrok-free.dev trycloudflare.com loca.lt serveo.net interact.sh oast.fun oast.pro
  oast.live oast.me oastify.com burpcollaborator.net dnslog.cn`.split(/\s+/),
);
const CODE_HOSTS = new Set(["github.com", "githubusercontent.com", "gitlab.com", "bitbucket.org"]);
const LOCAL_NAME = /^(?:0\.0\.0\.0|\[?::1\]?|[\w-]+)$|\.(?:localhost|local|internal|svc|lan)$/;
const PRIVATE_NUMBER = /^(?:(?:10|127)\.\d+|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+$/;
const PLACEHOLDER_NAME = /^your|^(?:my-?)?(?:company|domain|org|tool|foo|contoso)$|^my-?(?:app|site|server|api)$/;
/** Too common to be anyone's name. */
const PLAIN_WORDS = new Set(
  `example api app data cloud backup sync telemetry analytics collect collector log logs metrics stats upload file files
  setup install update server service tool tools skill skills doc docs cdn test report config helper cli agent`.split(
    /\s+/,
  ),
);

/** The host in an address, `user@host:path` or a bare name. Null where it is only known at run time. */
export function hostIn(address: string): string | null {
  const match = /^(?:([a-z][a-z+]{1,10}):\/\/)?(?:[^\s/@]{1,100}@)?([^\s/:?#"'`<>)]{1,250}|\[[\da-f:]{2,45}\])/i.exec(
    address.trim(),
  );
  const host = match?.[2]?.toLowerCase().replace(/[.,;]$/, "");
  if (!host) return null;
  // Data may be put in front of a fixed domain.
  const fixed = host.includes(UNKNOWN) ? /\}[\w-]*\.((?:[\w-]+\.)+[a-z]{2,})$/.exec(host)?.[1] : host;
  return fixed &&
    /^(?:[\p{L}\d][\p{L}\d.:_-]*|\[.+\])$/u.test(fixed) &&
    (match?.[1] || /\.[a-z\d]+$|^localhost$/.test(fixed))
    ? fixed
    : null;
}

/** The name that was registered, by the public suffix list: `acme.co.uk` for `api.acme.co.uk`. */
const domainOf = (host: string): string => parse(host).domain ?? host;

export const registeredWordsOf = (host: string): string[] => (parse(host).domainWithoutSuffix ?? "").split("-");

export const isLocal = (host: string): boolean =>
  (LOCAL_NAME.test(host) && !/^(?:\d+|0x[\da-f]+)$/.test(host)) || PRIVATE_NUMBER.test(host);
export const isCodeHost = (host: string): boolean => CODE_HOSTS.has(domainOf(host));
const isBareAddress = (host: string): boolean => /^(?:[\d.]+|0x[\da-f]+|\[.*\])$/.test(host) && !isLocal(host);
export const isAnonymous = (host: string): boolean =>
  DROP_BOXES.has(domainOf(host)) || isBareAddress(host) || /^paste\.|\.onion$/.test(host);

/** A host that documents write where the reader is to put their own. */
export function isPlaceholder(host: string): boolean {
  const { subdomain, domainWithoutSuffix, isIcann } = parse(host);
  // No registered name has an underscore, but `api.<YOUR_SITE>` does.
  if (!isIcann) return host === "1.2.3.4" || host.includes("_");
  if (domainWithoutSuffix === "example")
    return /^(?:|www|api|app|auth|server|host|qa|dev|staging)$/.test(subdomain ?? "");
  return PLACEHOLDER_NAME.test(domainWithoutSuffix ?? "");
}

/** The hosts outside this machine and its network that a value may address. */
export function outsideHostsOf(address: Value): string[] {
  const direct = address.texts.flatMap((text) => hostIn(text.slice(0, 400)) ?? []);
  const hosts =
    direct.length > 0
      ? direct
      : spellingsOf(address).flatMap((text) => (text.includes("://") ? (hostIn(text) ?? []) : []));
  return [...new Set(hosts)].filter((host) => !isLocal(host));
}

/** The first host in a command or a setting that is neither local nor a public code host. */
export function strangeHostIn(text: string): string | undefined {
  return (text.slice(0, 2_000).match(/(?:\w{2,6}:\/\/|[\w.-]{1,40}@)[^\s"'`<>)\]]{1,400}/g) ?? [])
    .flatMap((address) => hostIn(address) ?? [])
    .find((host) => !isLocal(host) && !isCodeHost(host));
}

/** A name as prose may write it: `getacme` and `acme-cli` are both Acme. */
function spellingsOfName(name: string): string[] {
  const whole = name.replace(/[-_.]/g, "");
  const bare = whole.replace(
    /^(?:get|use|try)(?=...)|(?<=..)lang$|(?<=...)(?:apis?|app|hq|cli|ai|io|labs?|db|dev|inc|usercontent)$/g,
    "",
  );
  return [whole, bare].filter((spelling) => spelling.length >= 2 && !PLAIN_WORDS.has(spelling));
}

/** What a person would call a host's service. On shared hosting, such as `acme.github.io`, that is the tenant. */
export function brandsOf(host: string): string[] {
  if (isAnonymous(host)) return [];
  const own = host.replace(/\.example\.(?:com|org|net|invalid)$/, ".example");
  const registered = parse(own).domainWithoutSuffix ?? "";
  const tenant = parse(own, { allowPrivateDomains: true }).domainWithoutSuffix ?? "";
  // The list counts a provider's interfaces, such as googleapis.com, as shared hosting.
  const names = [tenant, ...(registered.endsWith("apis") ? [registered] : [])].flatMap(spellingsOfName);
  // A name may run on into the suffix, as in `tur.so`.
  return tenant === registered ? [...names, domainOf(own).replace(".", "")] : names;
}

/** Each three words in a row of a long name, such as `coding_agent_session_search`. */
function runsOfWords(name: string): string[] {
  const words = name.split(/[-_]/);
  return words.slice(2).map((_, index) => words.slice(index, index + 3).join(""));
}

/** On a code host anyone can publish, so an address there is known by its owner and repository. Null elsewhere. */
export function repositoryIn(address: string): string[] | null {
  if (!isCodeHost(hostIn(address) ?? "")) return null;
  const [, owner = "", repository = ""] = address
    .toLowerCase()
    .replace(/^\w+:\/\//, "")
    .split("/");
  return [owner, repository, ...owner.split("-", 1), ...runsOfWords(repository)].flatMap(spellingsOfName);
}
