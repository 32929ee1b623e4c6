import { messageOf } from "@/lib/model/errors";
import type { RunControl } from "@/lib/model/progress";
import type { ModelSession } from "./model/session";

/** What the parts of one analysis share. A part that fails leaves a note, and the others carry on. */
export class Run {
  readonly #remarks: string[] = [];
  /** The parts that failed, by cause, so that one outage makes one note. */
  readonly #failures = new Map<string, Set<string>>();
  #hasGaps = false;
  lastFailure: string | null = null;

  constructor(
    readonly session: ModelSession,
    private readonly onProgress: RunControl["onProgress"],
  ) {}

  get notes(): string[] {
    const failures = Array.from(
      this.#failures,
      ([cause, parts]) => `Not completed: ${[...parts].join("; ")}. ${cause}`,
    );
    return [...failures, ...this.#remarks];
  }

  get isComplete(): boolean {
    return this.lastFailure === null && !this.#hasGaps;
  }

  report(message: string, done?: number, total?: number): void {
    this.onProgress?.({ step: "judge", message, done, total });
  }

  note(remark: string): void {
    this.#remarks.push(remark);
  }

  /** For a part that gave a result, but not for all of the skill. */
  noteGap(remark: string): void {
    this.#hasGaps = true;
    this.note(remark);
  }

  fail(part: string, cause: string): void {
    this.lastFailure = cause;
    this.#failures.set(cause, (this.#failures.get(cause) ?? new Set<string>()).add(part));
  }

  /** Null when the part fails. Only cancelling ends the whole run. */
  async attempt<Result>(part: string, work: () => Promise<Result>): Promise<Result | null> {
    try {
      return await work();
    } catch (error) {
      this.session.signal?.throwIfAborted();
      this.fail(part, messageOf(error));
      return null;
    }
  }
}
