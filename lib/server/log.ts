import { pino, type DestinationStream, type Logger } from "pino";
import { messageOf } from "@/lib/model/errors";
import { MEGABYTE } from "@/lib/model/sizes";
import type { Settings } from "./settings";

/** Shorter values, such as a password of "x", would blank out ordinary words. */
const MIN_SECRET_LENGTH = 6;
const MAX_UNWRITTEN_BYTES = 4 * MEGABYTE;

/** JSON lines. Whatever reaches it, the server's own secrets and any credentials in an address do not get out. */
export function createLog(settings: Settings, destination: DestinationStream = standardOutput()): Logger {
  const secrets = secretsOf(settings);
  return pino(
    {
      level: settings.logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
      hooks: {
        streamWrite: (line) =>
          secrets
            .reduce((text, secret) => text.replaceAll(secret, "[secret]"), line)
            .replace(/:\/\/[^\s/@"\\]{1,500}@/g, "://[secret]@"),
      },
    },
    destination,
  );
}

/** A full disk or a stalled reader costs log lines. pino's own destination would end or hang the process. */
function standardOutput(): DestinationStream {
  const { stdout } = process;
  if (stdout.listenerCount("error") === 0) stdout.on("error", () => undefined);
  return { write: (line) => stdout.writableLength < MAX_UNWRITTEN_BYTES && stdout.write(line) };
}

function secretsOf({ githubToken, operatorToken, model, databaseUrl }: Settings): string[] {
  return [githubToken, operatorToken, model?.key, URL.parse(databaseUrl ?? "")?.password]
    .filter((secret): secret is string => secret !== undefined && secret.length >= MIN_SECRET_LENGTH)
    .map((secret) => JSON.stringify(secret).slice(1, -1));
}

/** Drivers and SDKs hang rows, request bodies and headers on their errors, so only these parts are logged. */
function describeError(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { message: messageOf(error) };
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    message: error.message,
    cause: error.cause === undefined ? undefined : messageOf(error.cause),
    stack: error.stack,
  };
}
