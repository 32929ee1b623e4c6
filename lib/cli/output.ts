import { SkillbentoError } from "@/lib/model/errors";

// A failed write is reported to its callback as well. Without a listener, Node would crash on the event.
process.stdout.on("error", () => undefined);
process.stderr.on("error", () => undefined);

let hasReader = true;

/**
 * Resolves once the text is handed over, so a slow reader slows the work down instead of filling memory.
 * When the reader has gone, as `head` does, the rest is dropped and the exit code still tells the result.
 */
export function write(text: string): Promise<void> {
  if (!hasReader) return Promise.resolve();
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error) return resolve();
      hasReader = false;
      if (error.code === "EPIPE" || error.code === "ECONNRESET") return resolve();
      reject(new SkillbentoError("cannot-write", 500, `The output could not be written: ${error.message}`));
    });
  });
}

export function print(lines: string | string[]): Promise<void> {
  return write(`${[lines].flat().join("\n")}\n`);
}

/** For the person, on stderr, so that stdout holds the result alone. */
export function note(...lines: string[]): void {
  if (lines.length > 0) process.stderr.write(`${lines.join("\n")}\n`);
}
