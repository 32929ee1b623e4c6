// The client who must not suffer. It is a process of its own, so that the flood's sender cannot hold up its clock.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { skillText } from "@/test/support/skills";
import { millisecondsFor } from "../support/timing";

export interface ProbeTimes {
  health: number[];
  reports: number[];
}

async function ask(address: string, body?: object): Promise<string> {
  const response = await fetch(process.argv[2] + address, {
    method: body ? "POST" : "GET",
    headers: { "x-forwarded-for": "192.0.2.7" },
    body: body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${address} failed: ${await response.text()}`);
  return response.text();
}

const report = (shelf: number): Promise<string> =>
  ask("/api/reports", { files: [{ path: "SKILL.md", text: skillText(`Sort shelf ${shelf} by author.`) }] });

// The server loads each route's code at its first request.
await ask("/api/health");
await ask(`/r/${(JSON.parse(await report(-1)) as { id: string }).id}`);

let isLoaded = true;
void once(process, "disconnect").then(() => process.exit());
void once(process, "message").then(() => (isLoaded = false));
process.send?.("ready");

async function probe(pause: number, send: (count: number) => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (; isLoaded; await sleep(pause)) times.push(await millisecondsFor(() => send(times.length)));
  return times;
}

const [health, reports] = await Promise.all([probe(100, () => ask("/api/health")), probe(500, report)]);
process.send?.({ health, reports } satisfies ProbeTimes);
