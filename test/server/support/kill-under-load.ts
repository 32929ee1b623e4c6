import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "@/test/support/built-server";
import { skillText } from "@/test/support/skills";
import { clientOf } from "./client";

const WRITERS = 8;
const WARM_REPORTS = 10;

/** Kills the server `rounds` times while clients write, then reads back every report that got a 201. */
export async function killUnderLoad(env: Record<string, string>, rounds: number) {
  const acknowledged = new Map<string, string>();
  let refused = 0;
  let serial = 0;

  for (let round = 0; round < rounds; round++) {
    const server = await startServer(env);
    const api = clientOf(server.url);
    const enough = acknowledged.size + WARM_REPORTS;
    const write = async () => {
      for (;;) {
        const input = skillText(`# Steps\n\n${`1. Sort shelf ${serial++} by author.\n`.repeat(100)}`);
        const reply = await api.post("/api/reports", { input }).catch(() => undefined);
        if (!reply) return;
        if (reply.status === 201) acknowledged.set(reply.body.id, input);
        else refused++;
      }
    };
    const writers = Array.from({ length: WRITERS }, write);
    while (acknowledged.size < enough && refused === 0) await sleep(5);
    // Each round dies at another point of a write.
    await sleep((round * 137) % 500);
    await server.stop("SIGKILL");
    await Promise.all(writers);
  }

  const server = await startServer(env);
  const api = clientOf(server.url);
  let lost = 0;
  try {
    for (const [id, input] of acknowledged) {
      const [report, files] = [await api.get(`/api/reports/${id}`), await api.get(`/api/reports/${id}/files`)];
      if (report.status !== 200 || files.body.files?.[0]?.text !== input) lost++;
    }
  } finally {
    await server.stop();
  }
  return { acknowledged: acknowledged.size, refused, lost };
}
