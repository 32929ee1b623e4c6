import { readSettings, type Settings } from "@/lib/server/settings";

/** Options go through the environment's reader, so that both are checked alike. */
export function settingsWith({ port, host, offline }: { port?: string; host?: string; offline?: boolean }): Settings {
  return readSettings({
    ...process.env,
    ...(port !== undefined && { PORT: port }),
    ...(host !== undefined && { HOST: host }),
    ...(offline && { SKILLBENTO_OFFLINE: "1" }),
  });
}
