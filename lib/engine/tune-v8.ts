import { setFlagsFromString } from "node:v8";

/** For the whole process, before any worker starts. `npm run bench:audit` and `bench:scale` show the effect. */
export function tuneV8(): void {
  // With memory to spare, V8 lets a heap grow to several times what is live, which a long audit would reach.
  setFlagsFromString("--heap-growing-percent=40");
  // Hundreds of patterns each run many times, so compiling them to bytecode first is wasted work.
  setFlagsFromString("--no-regexp-tier-up");
  // Node 20 has no cheap optimising compiler, and spends more on optimising lukewarm functions than an audit gains.
  if (process.versions.v8.startsWith("11.")) setFlagsFromString("--interrupt-budget=600000");
}
