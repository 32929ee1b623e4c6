// npm run bench:fairness -- [part of one load's name]
// One client sends all of its costly requests at once to a server with default limits, on Linux. Meanwhile another
// asks for the health check and for small reports, which must stay quick.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import path from "node:path";
import { describeSize } from "@/lib/model/sizes";
import { startServer } from "@/test/support/built-server";
import { LOADS, type Target } from "./fairness/loads";
import type { ProbeTimes } from "./fairness/second-client";
import { watchMemory } from "./support/process-memory";
import { describeMachine, median, millisecondsFor } from "./support/timing";

const AIMS = { healthMilliseconds: 500, reportMilliseconds: 2_000, peakMegabytes: 1_500 };
const LONGEST_REQUEST_MS = 180_000;

const dataDir = mkdtempSync(path.join(tmpdir(), "skillbento-fairness-"));
const server = await startServer({
  SKILLBENTO_DATA_DIR: dataDir,
  SKILLBENTO_LOG_LEVEL: "warn",
  // Over the default, so that no upload is spared by the rate limit.
  SKILLBENTO_RATE_LIMIT: "180",
  // The benchmark stands in for a proxy, and names the second client. The greedy one is the socket's own address.
  SKILLBENTO_TRUSTED_PROXIES: "127.0.0.1",
});

function greedyClient(): Target {
  const call = (address: string, body?: Uint8Array | object): Promise<Response> =>
    fetch(server.url + address, {
      method: body ? "POST" : "GET",
      body: body instanceof Uint8Array ? (body as BodyInit) : body && JSON.stringify(body),
      signal: AbortSignal.timeout(LONGEST_REQUEST_MS),
    });
  return {
    url: server.url,
    async send(address, body) {
      const response = await call(address, body);
      await response.arrayBuffer();
      return response.status;
    },
    async report(files) {
      const response = await call("/api/reports", {
        files: Object.entries(files).map(([path, text]) => ({ path, text })),
      });
      if (response.status !== 201) throw new Error(`No report: ${await response.text()}`);
      return ((await response.json()) as { id: string }).id;
    },
  };
}

function tally(statuses: number[]): string {
  const distinct = [...new Set(statuses)].sort();
  return distinct.map((status) => `${statuses.filter((each) => each === status).length} × ${status}`).join(", ");
}

function verdict(label: string, figure: number, aim: number, unit: string): string {
  if (figure >= aim) process.exitCode = 1;
  return `${label}: ${figure.toFixed(0)} ${unit}, ${figure < aim ? "under" : "OVER"} the aim of ${aim}`;
}

const storedBytes = (): number =>
  readdirSync(dataDir).reduce((sum, name) => sum + statSync(path.join(dataDir, name)).size, 0);

try {
  const greedy = greedyClient();
  const chosen = Object.entries(LOADS).filter(([name]) => name.includes(process.argv[2] ?? ""));
  const prepared = [];
  for (const [name, prepare] of chosen) prepared.push({ name, send: await prepare(greedy) });
  const other = fork(new URL("fairness/second-client.ts", import.meta.url), [server.url]);
  const failed = once(other, "exit").then(() => Promise.reject(new Error("The second client was not served.")));
  const nextMessage = async (): Promise<unknown> => (await Promise.race([once(other, "message"), failed]))[0];
  await nextMessage();
  console.log(`${describeMachine()}, load ${loadavg()[0]?.toFixed(1)}`);

  const [peakMemory, storedBefore] = [watchMemory(server.pid), storedBytes()];
  const flood = prepared.map(async ({ name, send }) => console.log(`  ${name.padEnd(36)} ${tally(await send())}`));
  await Promise.race([Promise.all(flood), failed]);
  other.send("stop");
  const { health, reports } = (await nextMessage()) as ProbeTimes;
  other.disconnect();

  const described = (times: number[]): string => `slowest of ${times.length} (median ${median(times).toFixed(0)} ms)`;
  console.log(verdict(`Health check, ${described(health)}`, Math.max(...health), AIMS.healthMilliseconds, "ms"));
  console.log(verdict(`Small report, ${described(reports)}`, Math.max(...reports), AIMS.reportMilliseconds, "ms"));
  console.log(verdict("Peak memory, with the workers", peakMemory(), AIMS.peakMegabytes, "MB"));
  console.log(`The data folder grew by ${describeSize(Math.max(storedBytes() - storedBefore, 0))}.`);
} finally {
  console.log(`Stopped in ${(await millisecondsFor(() => server.stop())).toFixed(0)} ms.`);
  rmSync(dataDir, { recursive: true, force: true });
}
