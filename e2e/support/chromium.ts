import { existsSync } from "node:fs";
import path from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** These keep the browser itself from calling home during a test. */
export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function findChromium(): string {
  const onPath = (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => NAMES.map((name) => path.join(folder, name)));
  const found = process.env.SKILLBENTO_CHROMIUM ?? [...onPath, MAC_CHROME].find((file) => existsSync(file));
  if (found) return found;
  throw new Error("The browser tests need Chromium or Chrome. Install one, or set SKILLBENTO_CHROMIUM to its path.");
}
