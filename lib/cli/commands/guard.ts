// Every shell command of the agent waits for this file, so it imports nothing until a command looks like an install.

const DEFAULT_SECONDS = 45;
const MAY_INSTALL = /skill|plugin|extension|clawd?hub/i;
/** In an agent's skills folder, these install without saying so. */
const MAY_COPY = /\b(?:clone|submodule|curl|wget)\b/;

interface HookInput {
  hook_event_name?: unknown;
  tool_name?: unknown;
  cwd?: unknown;
  tool_input?: { command?: unknown };
}

interface GuardFlags {
  timeout?: number;
  offline?: boolean;
  config?: string;
}

async function readHookInput(): Promise<HookInput | null> {
  const chunks: Buffer[] = [];
  if (!process.stdin.isTTY) for await (const chunk of process.stdin as AsyncIterable<Buffer>) chunks.push(chunk);
  try {
    return JSON.parse(Buffer.concat(chunks).toString()) as HookInput | null;
  } catch {
    return null;
  }
}

/** Always ends with 0: any other code would block the command or show as the hook's own failure. */
export async function guard({ timeout: seconds = DEFAULT_SECONDS, offline, config }: GuardFlags): Promise<void> {
  const input = await readHookInput();
  if (input === null) return console.error("skillbento guard reads a PreToolUse event from standard input, as JSON.");
  const command = input.tool_input?.command;
  if (typeof command !== "string" || (input.hook_event_name ?? "PreToolUse") !== "PreToolUse") return;
  const cwd = typeof input.cwd === "string" ? input.cwd : process.cwd();
  const plain = command.replace(/\\\n|["'\\]/g, "");
  if (!MAY_INSTALL.test(plain) && !(cwd.includes("skills") && MAY_COPY.test(plain))) return;

  const { findInstalls } = await import("../guard/find-installs");
  const installs = findInstalls(command, { isPowerShell: input.tool_name === "PowerShell", cwd, env: process.env });
  if (installs.length === 0) return;
  const [{ surroundingsOf }, { reviewInstalls }, { hookReply }, { print }] = await Promise.all([
    import("../guard/surroundings"),
    import("../guard/review"),
    import("../guard/hook-reply"),
    import("../output"),
  ]);
  const reviews = await reviewInstalls(installs, { ...surroundingsOf(command, cwd), cwd, config, seconds, offline });
  await print(JSON.stringify(hookReply(reviews)));
}
