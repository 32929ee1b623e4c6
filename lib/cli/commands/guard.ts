import type { Remark } from "../guard/review";

// Every shell command of the agent waits for this file, so it imports nothing until a command looks like an install.

const DEFAULT_SECONDS = 45;
const MAY_INSTALL = /skill|plugin|clawd?hub/i;
const CHANGES_FOLDER = /(?:^|[\s;&|("'])(?:cd|pushd|set-location|ssh|docker)\s/i;

interface HookInput {
  hook_event_name?: unknown;
  tool_name?: unknown;
  cwd?: unknown;
  tool_input?: { command?: unknown };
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
export async function guard({
  timeout = DEFAULT_SECONDS,
  offline,
}: {
  timeout?: number;
  offline?: boolean;
}): Promise<void> {
  const input = await readHookInput();
  if (input === null) return console.error("skillbento guard reads a PreToolUse event from standard input, as JSON.");
  const command = input.tool_input?.command;
  if (typeof command !== "string" || (input.hook_event_name ?? "PreToolUse") !== "PreToolUse") return;
  if (!MAY_INSTALL.test(command.replace(/\\\n|["'\\]/g, ""))) return;

  const installs = (await import("../guard/find-installs")).findInstalls(command, input.tool_name === "PowerShell");
  if (installs.length === 0) return;
  const cwd = CHANGES_FOLDER.test(command) ? null : typeof input.cwd === "string" ? input.cwd : process.cwd();
  const remarks = await import("../guard/review")
    .then(({ reviewInstalls }) => reviewInstalls(installs, { cwd, seconds: timeout, offline }))
    .catch((error: Error): Remark[] => [{ needsApproval: true, lines: [`Not checked: ${error.message}`] }]);
  const [{ hookReply }, { print }] = await Promise.all([import("../guard/hook-reply"), import("../output")]);
  await print(JSON.stringify(hookReply(remarks)));
}
