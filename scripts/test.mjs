import { runPackage } from "./setup.mjs";

// The server and command-line tests run the built product.
await import("./build.mjs");
runPackage("vitest/vitest.mjs", ["run"]);
runPackage("@playwright/test/cli.js", ["test"]);
