import type { ChildProcessWithoutNullStreams } from "node:child_process";
import pLimit from "p-limit";
import { isSkillbentoError, messageOf, SkillbentoError } from "@/lib/model/errors";
import { spawnBubblewrap } from "./bubblewrap";
import { SANDBOX_LIMITS, type SandboxLimits } from "./limits";
import { memoryUseOf } from "./memory-use";

export interface CommandResult {
  exitCode: number;
  /** Standard output and standard error together. */
  output: string;
  truncated: boolean;
  timedOut: boolean;
}

const MEMORY_CHECK_MILLISECONDS = 200;
/** The supervisor enforces the time limit. This much longer means that a command has stalled the supervisor too. */
const GRACE_SECONDS = 20;
const TIMEOUT_EXIT_CODES = [124, 137];
const STDERR_CHARACTERS = 300;

function sandboxFailure(message: string): SkillbentoError {
  return new SkillbentoError("sandbox-failure", 500, message);
}

export function isSandboxFailure(error: unknown): boolean {
  return isSkillbentoError(error) && error.code === "sandbox-failure";
}

/** One agent's private machine. Its files last from one command to the next, and go when it is closed. */
export class Sandbox {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #limits: SandboxLimits;
  readonly #inTurn = pLimit(1);
  readonly #exited: Promise<void>;
  #stdout = "";
  #stderr = "";
  #waiting: { resolve: (line: string) => void; reject: (error: Error) => void } | null = null;
  #stopped: SkillbentoError | null = null;

  private constructor(limits: SandboxLimits, signal?: AbortSignal) {
    this.#limits = limits;
    this.#child = spawnBubblewrap(limits);
    const cancel = (): void => this.#stop("The run was cancelled.");
    const lifetime = setTimeout(
      () => this.#stop(`The sandbox was stopped after its limit of ${limits.lifetimeSeconds} seconds.`),
      limits.lifetimeSeconds * 1000,
    );
    // The kernel's limit holds for each process. Their sum has to be watched from outside.
    const memoryCheck = setInterval(() => void this.#checkMemory(), MEMORY_CHECK_MILLISECONDS);
    signal?.addEventListener("abort", cancel);

    this.#child.stdout.setEncoding("latin1").on("data", (text: string) => this.#receive(text));
    this.#child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr = (this.#stderr + text).slice(0, STDERR_CHARACTERS);
    });
    this.#child.stdin.on("error", () => this.#stop("The sandbox stopped taking commands."));
    this.#child.on("error", (error) => this.#stop(messageOf(error)));
    this.#exited = new Promise((resolve) => {
      this.#child.on("close", () => {
        clearTimeout(lifetime);
        clearInterval(memoryCheck);
        signal?.removeEventListener("abort", cancel);
        this.#stop(this.#stderr.trim() || "The sandbox ended.");
        resolve();
      });
    });
  }

  /** Throws when this machine has no working sandbox. There is no fallback. */
  static async open(signal?: AbortSignal, limits: SandboxLimits = SANDBOX_LIMITS): Promise<Sandbox> {
    signal?.throwIfAborted();
    const sandbox = new Sandbox(limits, signal);
    await sandbox.#reply();
    return sandbox;
  }

  async write(path: string, text: string): Promise<void> {
    const { exitCode, output } = await this.#request("write", text, path.replaceAll("\0", ""));
    if (exitCode !== 0) throw sandboxFailure(`A file could not be put in the sandbox: ${output.trim()}`);
  }

  run(command: string): Promise<CommandResult> {
    return this.#request("run", command, "");
  }

  close(): Promise<void> {
    this.#stop("The sandbox is closed.");
    return this.#exited;
  }

  #request(verb: "run" | "write", content: string, path: string): Promise<CommandResult> {
    return this.#inTurn(async () => {
      if (this.#stopped) throw this.#stopped;
      const started = performance.now();
      this.#child.stdin.write(`${verb} ${Buffer.byteLength(content)} ${path}\0${content}`);
      const [code, size, encoded = ""] = (await this.#reply()).split(" ");
      const exitCode = Number(code);
      const ranOut = performance.now() - started >= this.#limits.commandSeconds * 1000;
      return {
        exitCode,
        output: Buffer.from(encoded, "base64").subarray(0, this.#limits.outputBytes).toString(),
        truncated: Number(size) > this.#limits.outputBytes,
        timedOut: ranOut && TIMEOUT_EXIT_CODES.includes(exitCode),
      };
    });
  }

  #reply(): Promise<string> {
    const patience = (this.#limits.commandSeconds + GRACE_SECONDS) * 1000;
    const timer = setTimeout(() => this.#stop("The sandbox stopped answering."), patience);
    return new Promise<string>((resolve, reject) => {
      this.#waiting = { resolve, reject };
    }).finally(() => clearTimeout(timer));
  }

  /** A command can write here too, so nothing about a reply is trusted, least of all its length. */
  #receive(text: string): void {
    this.#stdout += text;
    if (!this.#waiting || this.#stdout.length > this.#limits.outputBytes * 2 + 100) {
      this.#stop("The sandbox was stopped for writing past its limit on output.");
    } else if (this.#stdout.endsWith("\n")) {
      this.#waiting.resolve(this.#stdout.trimEnd());
      this.#waiting = null;
      this.#stdout = "";
    }
  }

  async #checkMemory(): Promise<void> {
    const { memoryBytes } = this.#limits;
    if ((await memoryUseOf(String(this.#child.pid))) <= memoryBytes) return;
    this.#stop(`The sandbox was stopped at its limit of ${Math.round(memoryBytes / 1024 / 1024)} MB of memory.`);
  }

  /** Ending bubblewrap ends its process namespace, and with it everything that was started inside. */
  #stop(reason: string): void {
    this.#stopped ??= sandboxFailure(reason);
    this.#waiting?.reject(this.#stopped);
    this.#waiting = null;
    this.#child.stdin.destroy();
    this.#child.kill("SIGKILL");
  }
}

/** Why commands cannot be run on this machine; null when they can. */
export async function sandboxProblem(): Promise<string | null> {
  const advice = "Functional tests run only in bubblewrap 0.8 or later, on Linux with user namespaces allowed.";
  if (process.platform !== "linux") return `${advice} This machine does not run Linux.`;
  try {
    await (await Sandbox.open()).close();
    return null;
  } catch (error) {
    const cause = messageOf(error);
    return cause.includes("ENOENT")
      ? `${advice} Install the bubblewrap package.`
      : `${advice} It did not start: ${cause}`;
  }
}
