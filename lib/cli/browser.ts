import { spawn } from "node:child_process";
import { note } from "./output";

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

/** BROWSER names another program, or `none`. No shell is involved. */
export function openInBrowser(url: string): void {
  const { BROWSER } = process.env;
  if (BROWSER === "none") return;
  const [program = "xdg-open", ...parameters] = BROWSER ? [BROWSER] : (OPENERS[process.platform] ?? []);
  spawn(program, [...parameters, url], { stdio: "ignore", detached: true })
    .on("error", () => note(`No browser could be started with ${program}. Open the link yourself.`))
    .unref();
}
