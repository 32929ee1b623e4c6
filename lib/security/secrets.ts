import { runFinder } from "./runs";

export interface Secret {
  start: number;
  value: string;
  /** What it is, for people: "GitHub token". */
  label: string;
  /** `issued` has a vendor's format, `assigned` only sits where a secret would, `sample` is key-shaped but made up. */
  certainty: "issued" | "assigned" | "sample";
}

const ISSUED_FORMATS: [label: string, pattern: RegExp][] = [
  ["AWS access key", /A[KS]IA[A-Z0-9]{16}\b/],
  ["GitHub token", /gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{40,255}/],
  ["GitLab token", /glpat-[\w-]{20,100}/],
  [
    "model provider key",
    /sk-(?:ant|proj|or|svcacct|admin)-[\w-]{20,255}|sk-[A-Za-z0-9]{32,255}|gsk_[A-Za-z0-9]{40,80}/,
  ],
  ["Stripe key", /[sr]k_(?:live|test)_[A-Za-z0-9]{16,255}|whsec_[A-Za-z0-9]{24,100}/],
  ["Slack token", /xox[abeprs]-[A-Za-z0-9-]{20,255}/],
  ["Google key", /AIza[\w-]{35}|GOCSPX-[\w-]{24,40}/],
  ["registry token", /npm_[A-Za-z0-9]{36}|pypi-AgE[\w-]{50,255}|hf_[A-Za-z0-9]{30,60}|dckr_pat_[\w-]{24,60}/],
  ["SendGrid key", /SG\.[\w-]{20,30}\.[\w-]{40,50}/],
  ["cloud token", /dop_v1_[a-f0-9]{64}|shpat_[a-f0-9]{32}/],
];

const ISSUED = new RegExp(`\\b(?:${ISSUED_FORMATS.map(([, pattern]) => pattern.source).join("|")})`, "g");

const longWords = runFinder(/[\w.-]/, 20);

/** Each pattern ends with the secret, as its only group, and runs only on a text that holds its marker (which starts with a rare letter, for speed). */
const POSITIONAL: { label: string; marker: string; pattern: RegExp }[] = [
  { label: "signed token", marker: "yJ", pattern: /(?<![\w-])(eyJ[\w-]{10,500}\.eyJ[\w-]{10,4000}\.[\w-]{16,1000})/g },
  { label: "password in an address", marker: "@", pattern: /:\/\/[\w.%+-]{0,64}:([^\s/@"'`]{6,128})(?=@[\w[])/g },
  { label: "access token", marker: "Bearer ", pattern: /Bearer ([\w.~+/=-]{20,500})/g },
  { label: "password", marker: "Basic ", pattern: /Authorization["']?: ?["']?Basic ([\w+/=]{12,500})/g },
  { label: "Slack webhook", marker: "k.com/", pattern: /slack\.com\/services\/\w{8,14}\/\w{8,14}\/(\w{20,40})/g },
  { label: "Discord webhook", marker: "ks/", pattern: /\/api\/webhooks\/\d{15,22}\/([\w-]{40,100})/g },
  { label: "Telegram bot token", marker: ":AA", pattern: /:(?<=\d{8}:)(AA[\w-]{30,40})/g },
];

const ASSIGNED =
  /[:=](?<=(?:(?:api|access|secret|private|auth|account|license)[_-]?key|token|secret|passw(?:or)?d|passphrase)["']?[ \t]{0,8}[:=])[=>]?[ \t]{0,8}(?:["'`]([^\s"'`]{8,500})(?=["'`])|([\w+/=@#!%^*~-]{8,500})(?![^\s"'`&,;]))/gi;
const PRIVATE_KEY_START = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
const PRIVATE_KEY_BODY =
  /(?:[\s"',>#]|\\[nr]|[A-Z][\w-]{3,12}: [^\n]{1,80}\n){0,80}([A-Za-z0-9+/=]{16,8000}|[\w+/=]{1,15}(?=(?:\s|\\n)-----))/y;

const BLANK_TO_FILL =
  /x{4}|\*{3}|\.{3}|…|your|[<>{}$]|%\(|%s|placeholder|redacted|masked|change.?(?:me|this)|replace|[_-]here/i;
/** Ends with a word and a number, a short encoded word, and "1234567890" as it reads inside a signed token. */
const MADE_UP =
  /example|sample|dummy|fake|test|mock|demo|12345|abcde|0{6}|passw|p@ss|secret|token|^[a-z_-]{1,30}\d{1,4}[a-z!]{0,3}$|^[\w+/]{8,23}=|IxMjM0NTY3ODkw/i;

function looksRandom(value: string): boolean {
  return new Set(value).size >= Math.min(10, value.length * 0.6) && !MADE_UP.test(value);
}

/** Words, paths, names of variables and calls sit in the same places as secrets do. */
function couldBeSecret(value: string): boolean {
  if (BLANK_TO_FILL.test(value) || !/\d/.test(value) || !/[a-z]/i.test(value)) return false;
  if (/^(?:[~./]|https?:|arn:|0x[\da-f]{40}$)|[()[\]\\]/i.test(value) || /^[a-z]{3,20}\/[a-z\d/_-]{3,200}$/.test(value))
    return false;
  return !/^(?:[a-z]{1,20}\d{0,4}[_./:-]){1,12}[a-z]{0,20}\d{0,4}$/i.test(value);
}

function* privateKeyLines(text: string): Generator<Secret> {
  for (const header of text.matchAll(PRIVATE_KEY_START)) {
    PRIVATE_KEY_BODY.lastIndex = header.index + header[0].length;
    const lines: Secret[] = [];
    for (let line = PRIVATE_KEY_BODY.exec(text); line?.[1]; line = PRIVATE_KEY_BODY.exec(text)) {
      const value = line[1];
      lines.push({
        start: PRIVATE_KEY_BODY.lastIndex - value.length,
        value,
        label: "private key",
        certainty: "sample",
      });
    }
    // One finding a key, and none for a body too short to be one.
    const [first] = lines;
    if (first && lines.reduce((length, line) => length + line.value.length, 0) >= 60) first.certainty = "issued";
    yield* lines;
  }
}

function issuedIn(text: string): Pick<Secret, "start" | "value">[] {
  return longWords(text).flatMap(([start, end]) => {
    const word = text.slice(start, end);
    return /\d|[A-Z]{9}|_[A-Za-z]{24}|-[A-Za-z]{20}/.test(word)
      ? [...word.matchAll(ISSUED)].map(({ 0: value, index }) => ({ value, start: start + index }))
      : [];
  });
}

function* candidates(text: string): Generator<Secret> {
  for (const { value, start } of issuedIn(text)) {
    if (/x{8}|your.{0,12}(?:key|token)/i.test(value)) continue;
    const label = ISSUED_FORMATS.find(([, pattern]) => pattern.test(value))?.[0] ?? "key";
    yield {
      start,
      value,
      label,
      certainty: looksRandom(value) && !/replace|placeholder|changeme|[_-]here/i.test(value) ? "issued" : "sample",
    };
  }
  if (text.includes("PRIVATE KEY")) yield* privateKeyLines(text);
  for (const { label, marker, pattern } of [
    ...POSITIONAL,
    { label: "password or key", marker: "", pattern: ASSIGNED },
  ]) {
    if (!text.includes(marker)) continue;
    for (const match of text.matchAll(pattern)) {
      const value = match[1] ?? match[2] ?? "";
      if (!couldBeSecret(value)) continue;
      const start = match.index + match[0].length - value.length;
      yield { start, value, label, certainty: looksRandom(value) ? "assigned" : "sample" };
    }
  }
}

/** Every secret in a text, in order and without overlaps. */
export function findSecrets(text: string): Secret[] {
  const secrets: Secret[] = [];
  for (const secret of [...candidates(text)].sort((left, right) => left.start - right.start)) {
    const last = secrets.at(-1);
    if (!last || secret.start >= last.start + last.value.length) secrets.push(secret);
    else if (secret.start + secret.value.length > last.start + last.value.length) {
      last.value = text.slice(last.start, secret.start + secret.value.length);
    }
  }
  return secrets;
}

const secretsByFile = new WeakMap<object, Secret[]>();

/** Searched once, though both the scan and the masking of stored files ask. */
export function secretsOfFile(file: { text: string | null }): Secret[] {
  const secrets = secretsByFile.get(file) ?? findSecrets(file.text ?? "");
  secretsByFile.set(file, secrets);
  return secrets;
}
