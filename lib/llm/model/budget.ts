import { SkillbentoError } from "@/lib/model/errors";

export const DEFAULT_BUDGET = 500_000;

/** Tokens are set aside before a request goes out, so that requests under way cannot overspend together. */
export class Budget {
  #used: number;
  readonly #underWay = new Map<Promise<unknown>, number>();

  constructor(
    readonly limit: number,
    usedBefore: number,
  ) {
    this.#used = usedBefore;
  }

  get used(): number {
    return this.#used;
  }

  /** Sends a request once its worst case fits, then charges what it really cost. */
  async spend<Result>(
    worstCase: number,
    send: () => Promise<Result>,
    costOf: (result: Result) => number,
  ): Promise<Result> {
    while (this.#used + this.#reserved() + worstCase > this.limit) {
      if (this.#underWay.size === 0) {
        const message = `The budget of ${this.limit.toLocaleString("en")} tokens does not cover it. Raise SKILLBENTO_MODEL_BUDGET.`;
        throw new SkillbentoError("budget-exceeded", 402, message);
      }
      // They rarely cost their worst case, so there may be room once they are back.
      await Promise.allSettled(this.#underWay.keys());
    }
    const request: Promise<Result> = send()
      .then((result) => {
        this.#used += costOf(result);
        return result;
      })
      .finally(() => this.#underWay.delete(request));
    this.#underWay.set(request, worstCase);
    return request;
  }

  /** For a request that may have been billed though no answer came. */
  charge(tokens: number): void {
    this.#used += tokens;
  }

  #reserved(): number {
    return Array.from(this.#underWay.values()).reduce((sum, tokens) => sum + tokens, 0);
  }
}
