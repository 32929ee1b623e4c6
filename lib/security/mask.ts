import { findSecrets, type Secret } from "./secrets";

const MASK = "[masked]";

/** No secret spans a line break, so line numbers stay as they were. */
export function maskSecrets(text: string, secrets: Secret[] = findSecrets(text)): string {
  let masked = "";
  let position = 0;
  for (const { start, value } of secrets) {
    masked += text.slice(position, start) + MASK;
    position = start + value.length;
  }
  return masked + text.slice(position);
}

/** The values that `maskSecrets` hides, but for the last few characters of a private key, which match ordinary text. */
export function secretsIn(text: string, secrets: Secret[] = findSecrets(text)): string[] {
  return [...new Set(secrets.map(({ value }) => value))].filter((value) => value.length >= 6);
}
