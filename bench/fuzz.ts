// npm run fuzz -- [inputs for each property] [seed] [parts of test files' paths]
// Runs the property tests on many more inputs than `npm test` does, with a new seed unless one is given.
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";

const [runs = "50000", seed = String(randomInt(2 ** 31)), ...chosen] = process.argv.slice(2);
const filters = chosen.length > 0 ? chosen : [".property.test."];
console.log(`${runs} inputs for each property. To repeat this run: npm run fuzz -- ${runs} ${seed}`);

const { status } = spawnSync(
  process.execPath,
  ["node_modules/vitest/vitest.mjs", "run", "--testTimeout=0", "--reporter=verbose", ...filters],
  {
    stdio: "inherit",
    env: { ...process.env, FUZZ_RUNS: runs, FUZZ_SEED: seed },
  },
);
process.exitCode = status ?? 1;
