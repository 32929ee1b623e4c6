#!/usr/bin/env node
import { existsSync } from "node:fs";

const cli = new URL("../dist/cli.mjs", import.meta.url);
if (existsSync(cli)) {
  await import(cli.href);
} else {
  console.error("Skillbento is not built. Run `npm run build` in its folder first.");
  process.exitCode = 2;
}
