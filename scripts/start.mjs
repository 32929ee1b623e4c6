await import("./build.mjs");
// In this same process, so that a signal to stop reaches the server and it drains.
await import("../bin/skillbento.mjs");
