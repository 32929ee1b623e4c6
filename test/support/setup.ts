import fc from "fast-check";

// A fixed seed keeps property tests repeatable. `npm run fuzz` sets both variables for a long run on fresh inputs.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 20261225),
  numRuns: Number(process.env.FUZZ_RUNS ?? 200),
});
