// Times the built install guard on commands that install nothing. Usage: npm run bench:guard
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("../bin/skillbento.mjs", import.meta.url));
const RUNS = 40;
const LIMIT_MS = 100;

function medianMs(words: string[], command: string): number {
  const input = JSON.stringify({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command } });
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const { status, stdout } = spawnSync(process.execPath, words, {
      input,
      env: { ...process.env, SKILLBENTO_OFFLINE: "1" },
    });
    if (status !== 0 || stdout.length > 0)
      throw new Error(`The guard did not pass "${command}". Is the project built?`);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[RUNS / 2] ?? NaN;
}

console.log(`${medianMs(["--eval", "0"], "").toFixed(0).padStart(4)} ms  Node alone`);
for (const command of ["npm test", 'git commit -m "Explain npx skills add acme/skills"']) {
  const median = medianMs([BIN, "guard"], command);
  console.log(`${median.toFixed(0).padStart(4)} ms  ${command}`);
  if (median >= LIMIT_MS) process.exitCode = 1;
}
