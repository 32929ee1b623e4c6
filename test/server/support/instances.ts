import { onTestFinished } from "vitest";
import type { StoreLocation } from "@/lib/store/store";
import { startServer } from "@/test/support/built-server";
import { clientOf, settingsFor } from "./client";

/** The built product in a process of its own, which ends with the test. */
export async function startInstance(location: StoreLocation, env: Record<string, string> = {}, wrapper: string[] = []) {
  const server = await startServer({ ...settingsFor(location), SKILLBENTO_WORKERS: "1", ...env }, wrapper);
  onTestFinished(async () => void (await server.stop("SIGKILL")));
  return { ...server, ...clientOf(server.url) };
}
