// npm run fuzz -- [inputs for each property] [seed] [part of a test file's name]
// Runs the property tests on many more inputs than `npm test` does, with a new seed unless one is given.
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";

const [runs = "50000", seed = String(randomInt(2 ** 31)), filter = ".property.test."] = process.argv.slice(2);
console.log(`${runs} inputs for each property. To repeat this run: npm run fuzz -- ${runs} ${seed}`);

const { status } = spawnSync(
  process.execPath,
  ["node_modules/vitest/vitest.mjs", "run", "--testTimeout=0", "--reporter=verbose", filter],
  {
    stdio: "inherit",
    env: { ...process.env, FUZZ_RUNS: runs, FUZZ_SEED: seed },
  },
);
process.exitCode = status ?? 1;
