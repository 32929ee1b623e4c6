export { analyse, analysePlugin, repairSkill } from "./analyse";

// Ctrl+C reaches every process of a terminal's job, and a server that is stopping still needs its workers.
process.on("SIGINT", () => undefined);
