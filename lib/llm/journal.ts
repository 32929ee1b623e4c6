/** What a run has paid for so far. A run that is cut off goes on from here. */
export interface Journal {
  /** What earlier attempts wrote, by name. */
  earlier: ReadonlyMap<string, unknown>;
  /** Never fails: an entry that is lost only costs its tokens again. */
  write(name: string, value: unknown): Promise<void>;
}

export const NO_JOURNAL: Journal = { earlier: new Map(), write: () => Promise.resolve() };
