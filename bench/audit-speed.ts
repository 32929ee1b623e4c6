// npm run bench:audit -- <folder of skills> <folder where skill-check@1.2.0 and ferret-scan@2.10.0 are installed>
// Times the three tools in turn, each from a cold start and with no network.
import { spawnSync } from "node:child_process";
import path from "node:path";
import { BIN } from "@/test/support/built-server";
import { describeMachine, median, millisecondsFor } from "./support/timing";

const ROUNDS = 3;
const [skills, tools] = process.argv.slice(2).map((argument) => path.resolve(argument));
if (!skills || !tools) {
  console.error("Name a folder of skills, then a folder where skill-check and ferret-scan are installed.");
  process.exit(2);
}

const installed = (name: string): string => path.join(tools, "node_modules/.bin", name);
const COMMANDS = {
  skillbento: [BIN, "audit", skills, "--offline", "--format", "json"],
  "skill-check": [installed("skill-check"), "check", skills, "--no-security-scan", "--no-installs", "--format", "json"],
  "ferret-scan": [installed("ferret"), "scan", skills, "--format", "json"],
};

function runWithoutNetwork(command: string[]): Buffer {
  const sandbox = ["--unshare-net", "--dev-bind", "/", "/", process.execPath, ...command];
  const { stdout, stderr, error } = spawnSync("bwrap", sandbox, { maxBuffer: 2 ** 30 });
  if (error ?? stdout.length === 0)
    throw new Error(`${command.join(" ")} printed nothing: ${error?.message ?? stderr.toString()}`);
  return stdout;
}

const audit = JSON.parse(runWithoutNetwork(COMMANDS.skillbento).toString()) as { skills: unknown[] };
const times = new Map(Object.keys(COMMANDS).map((name): [string, number[]] => [name, []]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, command] of Object.entries(COMMANDS))
    times.get(name)?.push(await millisecondsFor(() => runWithoutNetwork(command)));
}

const secondsOf = (name: string): number => median(times.get(name) ?? []) / 1_000;
console.log(`${audit.skills.length} skills, median of ${ROUNDS} rounds, ${describeMachine()}`);
for (const name of times.keys()) console.log(`${name.padEnd(12)} ${secondsOf(name).toFixed(2)} s`);
const ratio = secondsOf("skillbento") / (secondsOf("skill-check") + secondsOf("ferret-scan"));
console.log(`Skillbento takes ${ratio.toFixed(2)} of the other two together.`);
