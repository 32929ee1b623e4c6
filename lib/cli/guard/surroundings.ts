import { homedir } from "node:os";
import path from "node:path";

const GOES_ELSEWHERE = /(?:^|[\s;&|("'])(?:cd|pushd|set-location|ssh|docker)\s/gi;
const OPENING_MOVE = /^\s*cd +([^\s;&|$`"']+|"[^"$`]+"|'[^']+') *&&/;
const INSTALLS_PACKAGES = /\b(?:npm|pnpm|yarn|bun) +(?:install|i|ci|add|update|up)\b/;

/** What the script around an install does besides. */
export interface Surroundings {
  /** Where the install runs. Null when the script moves about, so that a relative path could mean anything. */
  folder: string | null;
  /** The script installs packages too, so node_modules is not yet what the installer will find. */
  changesPackages: boolean;
}

/** Known when the script stays put, or moves just once at its very start. */
function folderOf(script: string, cwd: string): string | null {
  const moves = script.match(GOES_ELSEWHERE)?.length ?? 0;
  if (moves === 0) return cwd;
  const target = moves === 1 ? OPENING_MOVE.exec(script)?.[1] : undefined;
  if (target === undefined) return null;
  return path.resolve(cwd, target.replace(/^~(?=\/|$)/, homedir()).replace(/^["']|["']$/g, ""));
}

export function surroundingsOf(script: string, cwd: string): Surroundings {
  return { folder: folderOf(script, cwd), changesPackages: INSTALLS_PACKAGES.test(script) };
}
