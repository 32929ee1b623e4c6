const MASK = "[masked]";
/** A quote can cut a secret anywhere, so any stretch of this many characters from one is masked. */
const FRAGMENT = 10;
/** Ids and enumerations are ours, and paths must keep matching the stored files. */
const UNTOUCHED_KEYS = new Set(
  "id rule kind status severity category type state method foundBy signal expected verdict level file path mainFile hash contentHash".split(
    " ",
  ),
);

function textScrubber(secrets: string[]): (text: string) => string {
  const short = secrets.filter((secret) => secret.length >= 4 && secret.length < FRAGMENT).slice(0, 200);
  const fragments = new Set<string>();
  for (const secret of secrets) {
    for (let start = 0; start + FRAGMENT <= secret.length; start++)
      fragments.add(secret.slice(start, start + FRAGMENT));
  }
  return (text) => {
    let scrubbed = "";
    let copiedTo = 0;
    for (let start = 0; start + FRAGMENT <= text.length; start++) {
      if (!fragments.has(text.slice(start, start + FRAGMENT))) continue;
      if (start > copiedTo || scrubbed === "") scrubbed += text.slice(copiedTo, start) + MASK;
      copiedTo = start + FRAGMENT;
    }
    return short.reduce((result, secret) => result.replaceAll(secret, MASK), scrubbed + text.slice(copiedTo));
  };
}

/** A copy of plain data with every trace of the secrets removed from its text. */
export function scrubSecrets<Data>(data: Data, secrets: string[]): Data {
  if (secrets.length === 0) return data;
  const scrub = textScrubber(secrets);
  const copy = (value: unknown): unknown => {
    if (typeof value === "string") return scrub(value);
    if (Array.isArray(value)) return value.map(copy);
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, entry]) => [key, UNTOUCHED_KEYS.has(key) ? entry : copy(entry)]),
    );
  };
  return copy(data) as Data;
}
