import { setFlagsFromString } from "node:v8";

const THRESHOLDS = [
  // With memory to spare, V8 lets a heap grow to several times what is live, which a long audit would reach.
  "--heap-growing-percent=40",
  // A worker starts with the heap that it will need, in megabytes, instead of collecting garbage all the way up to it.
  "--initial-old-space-size=96",
  "--min-semi-space-size=16",
  // Hundreds of patterns each run many times, so compiling them to bytecode first is wasted work.
  "--regexp-tier-up-ticks=0",
];

/** Node 20 has no mid-tier compiler: it does best to leave the interpreter early, and to optimise late and lightly. */
const NODE_20_THRESHOLDS = [
  "--interrupt-budget-for-feedback-allocation=100",
  "--baseline-batch-compilation-threshold=512",
  "--interrupt-budget=500000",
  "--max-inlined-bytecode-size-cumulative=300",
];

/**
 * For the whole process, before any worker starts. Only thresholds are set: switching a compiler off in a running
 * process (`--no-regexp-tier-up`) crashes it on code that was compiled before.
 */
export function tuneV8(): void {
  const isNode20 = process.versions.v8.startsWith("11.");
  for (const flag of [...THRESHOLDS, ...(isNode20 ? NODE_20_THRESHOLDS : [])]) setFlagsFromString(flag);
}
