import { serve } from "@/lib/server/serve";
import { openInBrowser } from "../browser";
import { print } from "../output";
import { settingsWith } from "../settings";
import { stopSignal } from "../stop-signal";

export async function serveDashboard(flags: {
  port?: string;
  host?: string;
  offline?: boolean;
  open?: boolean;
}): Promise<void> {
  const server = await serve(settingsWith(flags));
  const stopped = stopSignal();
  await print(`Skillbento is running at ${server.url}`);
  if (flags.open) openInBrowser(server.url);
  await stopped;
  await server.close();
  // Next leaves timers behind that would keep the process alive.
  process.exit(0);
}
