// Times the built install guard on commands that install nothing. Usage: npm run bench:guard
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("../bin/skillbento.mjs", import.meta.url));
const RUNS = 40;
const LIMIT_MS = 100;

const CASES = [
  { label: "Node alone", words: ["--eval", "0"], command: "" },
  ...["npm test", 'git commit -m "Explain npx skills add acme/skills"'].map((command) => ({
    label: command,
    words: [BIN, "guard"],
    command,
  })),
];

function timeOnce({ words, command }: (typeof CASES)[number]): number {
  const input = JSON.stringify({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command } });
  const start = performance.now();
  const { status, stdout } = spawnSync(process.execPath, words, {
    input,
    env: { ...process.env, SKILLBENTO_OFFLINE: "1" },
  });
  if (status !== 0 || stdout.length > 0) throw new Error(`The guard did not pass "${command}". Is the project built?`);
  return performance.now() - start;
}

// The cases take turns, so that other work on the machine slows them all alike.
const rounds = Array.from({ length: RUNS }, () => CASES.map(timeOnce));
console.log("Fastest  Median");
for (const [index, { label }] of CASES.entries()) {
  const times = rounds.map((round) => round[index] ?? NaN).sort((a, b) => a - b);
  const [fastest = NaN, median = NaN] = [times[0], times[RUNS / 2]];
  console.log(`${fastest.toFixed(0).padStart(4)} ms ${median.toFixed(0).padStart(4)} ms  ${label}`);
  if (median >= LIMIT_MS) process.exitCode = 1;
}
