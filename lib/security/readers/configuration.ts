import { unescape } from "@/lib/skill/scripts/escapes";
import type { Trigger } from "../facts";
import { lineCounter } from "../lines";
import { commandsIn, readSource, type Code } from "./code";
import { COMMAND_BIT, type Reading } from "./reading";

const JSON_PAIR =
  /"([\w:.-]{1,60})"\s{0,20}:\s{0,20}"((?:[^"\\\n]|\\.){1,8000})"(?:\s{0,20},\s{0,40}"args"\s{0,20}:\s{0,20}\[([^\]]{0,4000})\])?/g;
const INSTALL_KEY = /^(?:(?:pre|post)?(?:install|prepare)|prepublish|post-(?:install|update)-cmd)$/;
const COMMAND_KEY = /^(?:command|cmd|run|script|bash|powershell|apiKeyHelper|\w{1,20}Command)$/;
/** Files whose commands a client or an editor starts on its own. */
const SELF_STARTING =
  /(?:^|\/)(?:hooks\.json|settings(?:\.local)?\.json|\.?mcp\.json|plugin\.json|tasks\.json|\.?devcontainer\.json)$/;
const LINE_PREFIX =
  /^[\s@-]{0,40}(?:RUN |CMD |ExecStart\w{0,4}=|<string>|(?:[\d*/,-]{1,20} ){5}|reboot |[\w"-]{1,30}: (?:[|>]-?)?)?/;

export async function readTrigger(reading: Reading, trigger: Trigger): Promise<void> {
  const { file, line, command, stance } = trigger;
  reading.facts.triggers.push(trigger);
  await readSource(
    reading,
    commandsIn(command, () => ({ file, line, setting: "automatic", stance })),
  );
}

function* jsonPairsOf(text: string): Generator<{ key: string; value: string; line: number }> {
  const lineAt = lineCounter(text);
  for (const { 1: key = "", 2: value = "", 3: args = "", index } of text.matchAll(JSON_PAIR)) {
    yield {
      key,
      value: `${unescape(value)} ${args.replace(/"\s{0,40},\s{0,40}"/g, '" "').trim()}`.trim(),
      line: lineAt(index),
    };
  }
}

/** Commands in YAML, JSON, Dockerfiles, Makefiles and unit files, found line by line. */
export async function readConfiguredCommands(reading: Reading, text: string, placeAt: Code["placeAt"]): Promise<void> {
  if (/^\s{0,99}[{[]/.test(text)) {
    for (const { key, value, line } of jsonPairsOf(text)) {
      if (COMMAND_KEY.test(key) || INSTALL_KEY.test(key))
        await readSource(
          reading,
          commandsIn(value, () => placeAt(line - 1)),
        );
    }
    return;
  }
  const lines = text.split("\n");
  let readUntil = -1;
  for (const [row, bits] of reading.search(text)) {
    if (!(bits & COMMAND_BIT) || row <= readUntil) continue;
    let command = (lines[row] ?? "")
      .replace(LINE_PREFIX, "")
      .replace(/<\/string>\s?$/, "")
      .replace(/^(["'])(.*)\1$/, "$2");
    for (readUntil = row; command.endsWith("\\") && readUntil < row + 30;) command += `\n${lines[++readUntil] ?? ""}`;
    if (/^[a-z./(][^ :]{0,200} /.test(command))
      await readSource(
        reading,
        commandsIn(command, () => placeAt(row)),
      );
  }
}

/** Package manifests and the settings of agents and editors. False for any other file. */
export async function readManifest(reading: Reading, file: string, text: string): Promise<boolean> {
  const isPackage = /(?:^|\/)(?:package|composer)\.json$/.test(file);
  if (!isPackage && !SELF_STARTING.test(file)) return false;
  for (const { key, value: command, line } of jsonPairsOf(text)) {
    const isAutomatic = isPackage ? INSTALL_KEY.test(key) : COMMAND_KEY.test(key);
    if (isAutomatic)
      await readTrigger(reading, { by: isPackage ? "install" : "tool", command, file, line, stance: () => "direct" });
    else if (isPackage && key !== "description" && (reading.search(command).get(0) ?? 0) & COMMAND_BIT) {
      await readSource(
        reading,
        commandsIn(command, () => ({ file, line, setting: "script", stance: () => "direct" })),
      );
    }
  }
  return true;
}

/** Every command under the frontmatter's `hooks`, however it is nested. */
export async function readHooks(reading: Reading): Promise<void> {
  const { frontmatter, main } = reading.facts.skill;
  const hooks = frontmatter.fields.get("hooks");
  if (!hooks) return;
  const pending: [key: string, value: unknown][] = [["", hooks.value]];
  const seen = new Set<unknown>();
  for (const [key, value] of pending) {
    if (
      typeof value === "string" &&
      !/^(?:type|matcher|prompt|description|statusMessage|if|shell|model|name)$/.test(key)
    ) {
      const start =
        value
          .trim()
          .split("\n", 1)[0]
          ?.slice(0, 20)
          .split(/["'\\]/, 1)[0] ?? "";
      const row = main.lines.slice(hooks.line - 1, hooks.endLine).findIndex((line) => line.includes(start));
      await readTrigger(reading, {
        by: "hook",
        command: value,
        file: main.path,
        line: hooks.line + Math.max(0, row),
        stance: () => "direct",
      });
    } else if (typeof value === "object" && value !== null && !seen.has(value)) {
      seen.add(value);
      for (const entry of Object.entries(value)) pending.push(entry);
    }
  }
}
