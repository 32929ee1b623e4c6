import { isIP } from "node:net";
import { resolve } from "node:path";
import envPaths from "env-paths";
import type { ModelSettings } from "@/lib/llm/model/provider";
import { SkillbentoError } from "@/lib/model/errors";
import { MEGABYTE } from "@/lib/model/sizes";
import { readProxySettings, type ProxySettings } from "@/lib/net/proxy";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
const MIN_OPERATOR_TOKEN_LENGTH = 16;

export interface Settings {
  host: string;
  port: number;
  /** Without a trailing slash. */
  publicUrl?: string;
  /** Absolute. */
  dataDir: string;
  databaseUrl?: string;
  mirror?: string;
  offline: boolean;
  proxy?: ProxySettings;
  /** Ranges from which a fake-IP proxy answers for outside names. */
  fakeIpRanges: string[];
  githubToken?: string;
  /** Multiplies the time limits on outside requests. */
  patience: number;
  /** Evaluations a minute per client; 0 turns limits off. */
  rateLimit: number;
  /** What may be stored in all, and by one client in a day; 0 is no limit. */
  storeQuotaBytes: number;
  clientQuotaBytes: number;
  /** Addresses or CIDR ranges whose forwarding headers count. */
  trustedProxies: string[];
  /** Lower-case host names to answer to, beside loopback and the public URL's. */
  allowedHosts: string[];
  model?: ModelSettings;
  operatorToken?: string;
  /** Unset keeps everything for ever. */
  retentionDays?: number;
  /** Unset leaves the choice to the engine. */
  workers?: number;
  logLevel: (typeof LOG_LEVELS)[number];
}

type Environment = Record<string, string | undefined>;

/** Checked by hand, because every command starts here and loading a schema library would slow them all. */
export function readSettings(env: Environment): Settings {
  return {
    host: text(env, "HOST") ?? "127.0.0.1",
    port: wholeNumber(env, "PORT", 0, 65_535) ?? 3000,
    publicUrl: webAddress(env, "SKILLBENTO_PUBLIC_URL"),
    dataDir: resolve(
      /* turbopackIgnore: true */ text(env, "SKILLBENTO_DATA_DIR") ?? envPaths("skillbento", { suffix: "" }).data,
    ),
    databaseUrl: databaseUrl(env),
    mirror: webAddress(env, "SKILLBENTO_MIRROR"),
    offline: flag(env, "SKILLBENTO_OFFLINE"),
    proxy: readProxySettings(env),
    fakeIpRanges: addressRanges(env, "SKILLBENTO_FAKE_IP_RANGES", "198.18.0.0/15"),
    githubToken: text(env, "SKILLBENTO_GITHUB_TOKEN"),
    patience: wholeNumber(env, "SKILLBENTO_PATIENCE", 1, 100) ?? 1,
    rateLimit: wholeNumber(env, "SKILLBENTO_RATE_LIMIT", 0, 1_000_000) ?? 120,
    storeQuotaBytes: (wholeNumber(env, "SKILLBENTO_STORE_QUOTA_MB", 0, 100_000_000) ?? 10_240) * MEGABYTE,
    clientQuotaBytes: (wholeNumber(env, "SKILLBENTO_CLIENT_QUOTA_MB", 0, 1_000_000) ?? 500) * MEGABYTE,
    trustedProxies: addressRanges(env, "SKILLBENTO_TRUSTED_PROXIES", "127.0.0.1,10.0.0.0/8"),
    allowedHosts: allowedHosts(env),
    model: model(env),
    operatorToken: operatorToken(env),
    retentionDays: wholeNumber(env, "SKILLBENTO_RETENTION_DAYS", 0, 36_500) || undefined,
    workers: wholeNumber(env, "SKILLBENTO_WORKERS", 0, 256),
    logLevel: logLevel(env),
  };
}

/** Values are never repeated back: one that landed in the wrong variable may be a secret. */
function refuse(name: string, expected: string): never {
  throw new SkillbentoError("invalid-setting", 500, `${name} must be ${expected}. Correct it or leave it unset.`);
}

function text(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

function list(env: Environment, name: string): string[] {
  return (
    text(env, name)
      ?.toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean) ?? []
  );
}

function wholeNumber(env: Environment, name: string, min: number, max: number): number | undefined {
  const value = text(env, name);
  if (value === undefined) return undefined;
  const fits = /^\d+$/.test(value) && Number(value) >= min && Number(value) <= max;
  return fits ? Number(value) : refuse(name, `a whole number from ${min} to ${max}`);
}

function flag(env: Environment, name: string): boolean {
  const value = text(env, name)?.toLowerCase() ?? "0";
  if (["1", "true", "yes", "on"].includes(value)) return true;
  return ["0", "false", "no", "off"].includes(value) ? false : refuse(name, "1 or 0");
}

function webAddress(env: Environment, name: string): string | undefined {
  const value = text(env, name);
  if (value === undefined) return undefined;
  const url = URL.parse(value);
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username || url.password) {
    refuse(name, "an http:// or https:// address with no query and no credentials");
  }
  return url.href.replace(/\/+$/, "");
}

export function isPostgresUrl(value: string): boolean {
  return /^postgres(?:ql)?:\/\//.test(value);
}

function databaseUrl(env: Environment): string | undefined {
  const value = text(env, "DATABASE_URL");
  if (value === undefined || isPostgresUrl(value)) return value;
  return refuse("DATABASE_URL", "a PostgreSQL address, such as postgres://user:password@host:5432/skillbento");
}

function addressRanges(env: Environment, name: string, example: string): string[] {
  const entries = list(env, name);
  return entries.every(isAddressOrRange)
    ? entries
    : refuse(name, `a list of IP addresses or ranges, such as ${example}`);
}

function isAddressOrRange(entry: string): boolean {
  const [, address = "", prefix = "0"] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
  const family = isIP(address);
  return family !== 0 && Number(prefix) <= (family === 4 ? 32 : 128);
}

function allowedHosts(env: Environment): string[] {
  const entries = list(env, "SKILLBENTO_ALLOWED_HOSTS");
  if (entries.every((entry) => /^[a-z0-9_.-]+$/.test(entry))) return entries;
  return refuse("SKILLBENTO_ALLOWED_HOSTS", "a list of host names with no scheme or port, such as skills.example.com");
}

function model(env: Environment): ModelSettings | undefined {
  const name = text(env, "SKILLBENTO_MODEL");
  if (name === undefined) return undefined;
  if (!/^(?:anthropic|openai-compatible)\/\S+$/.test(name)) {
    refuse("SKILLBENTO_MODEL", "anthropic/<id> or openai-compatible/<id>");
  }
  const url = webAddress(env, "SKILLBENTO_MODEL_URL");
  if (url === undefined && name.startsWith("openai-compatible/")) {
    const message =
      "An openai-compatible model needs its address in SKILLBENTO_MODEL_URL, such as http://127.0.0.1:11434/v1.";
    throw new SkillbentoError("invalid-setting", 500, message);
  }
  const budget = wholeNumber(env, "SKILLBENTO_MODEL_BUDGET", 1, 1_000_000_000);
  const timeoutSeconds = wholeNumber(env, "SKILLBENTO_MODEL_TIMEOUT", 1, 86_400);
  const context = wholeNumber(env, "SKILLBENTO_MODEL_CONTEXT", 256, 100_000_000);
  return { model: name, url, key: text(env, "SKILLBENTO_MODEL_KEY"), budget, timeoutSeconds, context };
}

function operatorToken(env: Environment): string | undefined {
  const value = text(env, "SKILLBENTO_OPERATOR_TOKEN");
  if (value === undefined || (value.length >= MIN_OPERATOR_TOKEN_LENGTH && /^[!-~]+$/.test(value))) return value;
  return refuse("SKILLBENTO_OPERATOR_TOKEN", `at least ${MIN_OPERATOR_TOKEN_LENGTH} ASCII characters with no spaces`);
}

function logLevel(env: Environment): Settings["logLevel"] {
  const value = text(env, "SKILLBENTO_LOG_LEVEL")?.toLowerCase() ?? "info";
  return (
    LOG_LEVELS.find((level) => level === value) ?? refuse("SKILLBENTO_LOG_LEVEL", `one of ${LOG_LEVELS.join(", ")}`)
  );
}
