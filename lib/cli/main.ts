const words = process.argv.slice(2);

// The guard runs before every shell command of an agent, so its usual form skips even the argument parser.
if (words.length === 1 && words[0] === "guard") await (await import("./commands/guard")).guard({});
else process.exitCode = await (await import("./run")).run(words);

export {};
