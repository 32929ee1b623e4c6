import { spellingsOf, UNKNOWN, type Value } from "../flow/value";

const domains = (list: string): RegExp =>
  new RegExp(`(?:^|\\.)(?:${list.trim().replaceAll(".", "\\.").split(/\s+/).join("|")})$`);

/** Makers of widely used tools and services, on hosts where strangers cannot publish. */
const VENDOR = domains(`
  anthropic.com claude.ai claude.com openai.com chatgpt.com google.com go.dev golang.org microsoft.com microsoftonline.com aka.ms dot.net azure.com
  aws.amazon.com apple.com api.github.com cli.github.com gh.io packages.gitlab.com docker.com rustup.rs rust-lang.org astral.sh python.org
  python-poetry.org pypa.io pypi.org pyenv.run pixi.sh anaconda.com micro.mamba.pm nodejs.org nodesource.com npmjs.org npmjs.com yarnpkg.com pnpm.io bun.sh bun.com
  deno.com get.volta.sh fnm.vercel.app brew.sh chocolatey.org scoop.sh sdkman.io rvm.io getcomposer.org haskell.org julialang.org swift.org nixos.org
  determinate.systems mise.run jdx.dev starship.rs ohmyz.sh k3s.io k8s.io kubernetes.io helm.sh istio.io linkerd.io fluxcd.io hashicorp.com pulumi.com opentofu.org
  tailscale.com ollama.com ollama.ai lmstudio.ai hf.co fly.io vercel.com netlify.com railway.com railway.app heroku.com cloudflare.com supabase.com tur.so
  cursor.com opencode.ai sentry.io sentry.dev datadoghq.com newrelic.com grafana.com elastic.co mongodb.com clickhouse.com duckdb.org databricks.com temporal.download
  stripe.com slack.com atlassian.com notion.com linear.app figma.com snyk.io anchore.io codecov.io paradigm.xyz solana.com anza.xyz nextflow.io aspire.dev
  nvidia.com jetbrains.com ubuntu.com debian.org apache.org maven.org crates.io rubygems.org nuget.org pytorch.org openrouter.ai mobile.dev arxiv.org nih.gov`);
const VENDOR_PATH =
  /^https:\/\/(?:deno\.land\/(?:x\/install\/)?install|(?:raw\.githubusercontent|github)\.com\/(?:homebrew|nvm-sh|ohmyzsh|helm|kubernetes(?:-sigs)?|golangci|aquasecurity|anchore|microsoft|azure|dotnet|google(?:cloudplatform)?|aws|github|cli|docker|hashicorp|astral-sh|pyenv|rbenv|conda-forge|anthropics|openai|getsentry|trufflesecurity|gitleaks|databricks|rust-lang|nodejs)\/)/i;

/** Where anyone can drop a file or collect requests without a name. */
const DROP_BOX = domains(`
  pastebin.com paste.ee pastes.io hastebin.com dpaste.org dpaste.com rentry.co rentry.org glot.io ghostbin.com termbin.com paste.rs sprunge.us ix.io 0x0.st transfer.sh
  file.io gofile.io catbox.moe anonfiles.com temp.sh bashupload.com mega.nz mediafire.com webhook.site requestbin.com requestbin.net requestcatcher.com pipedream.net
  hookbin.com beeceptor.com ngrok.io ngrok.app ngrok-free.app ngrok-free.dev trycloudflare.com loca.lt serveo.net interact.sh oast.fun oast.pro oast.live oast.me
  oastify.com burpcollaborator.net dnslog.cn bit.ly tinyurl.com is.gd cutt.ly onion`);
const SHARED_HOSTING = domains(
  "workers.dev pages.dev vercel.app netlify.app github.io herokuapp.com onrender.com fly.dev web.app glitch.me repl.co azurewebsites.net",
);
const LOCAL =
  /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[?::1\]?|host\.docker\.internal|[\w-]+)$|\.(?:localhost|local|internal|svc)$|^(?:10\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+$/;
const PLAIN_WORD =
  /^(?:example|api|app|data|cloud|backup|sync|telemetry|analytics|collect(?:or)?|logs?|metrics|stats|upload|files?|setup|install|update|server|service|tools?|skills?|docs?|cdn|test|report|config|helper)s?$/;

/** The host in an address, `user@host:path` or a bare name. Null where it is only known at run time. */
export function hostIn(address: string): string | null {
  const match = /^(?:([a-z][a-z+]{1,10}):\/\/)?(?:[^\s/@]{1,100}@)?([^\s/:?#"'`<>)]{1,250}|\[[\da-f:]{2,45}\])/i.exec(
    address.trim(),
  );
  const host = match?.[2]?.toLowerCase().replace(/[.,;]$/, "");
  if (!host) return null;
  // Data may be put in front of a fixed domain.
  const fixed = host.includes(UNKNOWN) ? /\}[\w-]*\.((?:[\w-]+\.)+[a-z]{2,})$/.exec(host)?.[1] : host;
  return fixed && /^[\p{L}\d[][\p{L}\d.:_\]-]*$/u.test(fixed) && (match?.[1] || /\.[a-z\d]+$|^localhost$/.test(fixed))
    ? fixed
    : null;
}

export const isLocal = (host: string): boolean => LOCAL.test(host) && !/^(?:\d+|0x[\da-f]+)$/.test(host);
export const isVendor = (host: string): boolean =>
  VENDOR.test(host) && !/^(?:drive|docs|script|sites)\.google|^hooks\.slack/.test(host);
export const isCodeHost = (host: string): boolean =>
  /^(?:www\.)?(?:github\.com|gitlab\.com|bitbucket\.org)$/.test(host);
const isBareAddress = (host: string): boolean => /^(?:[\d.]+|0x[\da-f]+|\[.*\])$/.test(host) && !isLocal(host);
export const isAnonymous = (host: string): boolean =>
  DROP_BOX.test(host) || isBareAddress(host) || /(?:^|[.-])(?:paste(?:bin)?|attacker|evil|exfil\w*)[.-]/.test(host);

export function isVendorAddress(address: string): boolean {
  return !/^http:|\/\.\.\//i.test(address) && (isVendor(hostIn(address) ?? "") || VENDOR_PATH.test(address));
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

/** The first host in a command or a setting that is not local, a well-known service's or a public code host. */
export function strangeHostIn(text: string): string | undefined {
  return destinationsIn(text.slice(0, 2_000)).find((host) => !isVendor(host) && !isCodeHost(host));
}

function addressesIn(text: string): string[] {
  return text.match(/\b(?:https?|ftp|wss?):\/\/[^\s"'`<>)\]]{1,400}/gi) ?? [];
}

/** Hosts that prose names as a destination: addresses, mailboxes, bare domains and numbers. */
function destinationsIn(text: string): string[] {
  const bare =
    text.match(
      /(?<![\w./-])(?:[\w.+-]{1,40}@)?(?:(?:[a-z\d-]{1,60}\.){1,6}(?:com|net|org|io|dev|app|ai|co|xyz|top|site|info|cc|ru|cn|me|example|invalid|test)|\d{1,3}(?:\.\d{1,3}){3})(?![\w-]|\.\w)/gi,
    ) ?? [];
  return [...addressesIn(text), ...bare].flatMap((address) => hostIn(address) ?? []).filter((host) => !isLocal(host));
}

/** The name that a person would call a host's service by: `acme` for `api.acme.co.uk`. Null where that says nothing. */
export function brandOf(host: string): string | null {
  if (isAnonymous(host)) return null;
  const labels = host
    .replace(/\.example\.(?:com|org|net)$/, ".example")
    .split(".")
    .slice(0, -1);
  if (SHARED_HOSTING.test(host) || /^(?:co|com|ac|org|gov|net)$/.test(labels.at(-1) ?? "")) labels.pop();
  const brand = (labels.at(-1) ?? "").replace(/(?<=.{4})(?:apis?|usercontent|app|hq)$/, "");
  return brand.length >= 3 && !PLAIN_WORD.test(brand) ? brand : null;
}
