import { unescape } from "@/lib/skill/scripts/escapes";
import type { SkillFacts, Trigger } from "../facts";
import { lineCounter } from "../lines";
import { commandsIn, readSource, type Code } from "./code";
import type { ScanState } from "./scan-state";
import { mayBeRiskyCommand } from "./worth-parsing";

const JSON_PAIR =
  /"([\w:.-]{1,60})"\s{0,20}:\s{0,20}"((?:[^"\\\n]|\\.){1,8000})"(?:\s{0,20},\s{0,40}"args"\s{0,20}:\s{0,20}\[([^\]]{0,4000})\])?/g;
const INSTALL_KEY = /^(?:(?:pre|post)?(?:install|prepare)|prepublish|post-(?:install|update)-cmd)$/;
const COMMAND_KEY = /^(?:command|cmd|run|script|bash|powershell|apiKeyHelper|\w{1,20}Command)$/;
/** Files whose commands a client or an editor starts on its own. */
const SELF_STARTING =
  /(?:^|\/)(?:hooks\.json|settings(?:\.local)?\.json|\.?mcp\.json|plugin\.json|tasks\.json|\.?devcontainer\.json)$/;
const LINE_PREFIX =
  /^[\s@-]{0,40}(?:RUN |CMD |ExecStart\w{0,4}=|<string>|(?:[\d*/,-]{1,20} ){5}|reboot |[\w"-]{1,30}: (?:[|>]-?)?)?/;

export async function readTrigger(scan: ScanState, trigger: Trigger): Promise<void> {
  const { file, line, command } = trigger;
  scan.facts.triggers.push(trigger);
  await readSource(
    scan,
    commandsIn(command, () => ({ file, line, setting: "automatic", stance: () => "direct" })),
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
export async function readConfiguredCommands(scan: ScanState, text: string, placeAt: Code["placeAt"]): Promise<void> {
  if (/^\s{0,99}[{[]/.test(text)) {
    for (const { key, value, line } of jsonPairsOf(text)) {
      if (COMMAND_KEY.test(key) || INSTALL_KEY.test(key))
        await readSource(
          scan,
          commandsIn(value, () => placeAt(line - 1)),
        );
    }
    return;
  }
  const lines = text.split("\n");
  let readUntil = -1;
  for (const [row, line] of lines.entries()) {
    if (row <= readUntil || !mayBeRiskyCommand(line)) continue;
    let command = line
      .replace(LINE_PREFIX, "")
      .replace(/<\/string>\s?$/, "")
      .replace(/^(["'])(.*)\1$/, "$2");
    for (readUntil = row; command.endsWith("\\") && readUntil < row + 30;) command += `\n${lines[++readUntil] ?? ""}`;
    if (/^[a-z./(][^ :]{0,200} /.test(command))
      await readSource(
        scan,
        commandsIn(command, () => placeAt(row)),
      );
  }
}

/** Package manifests and the settings of agents and editors. False for any other file. */
export async function readManifest(scan: ScanState, file: string, text: string): Promise<boolean> {
  // The caller knew this file's format, and has given its commands.
  if (scan.facts.triggers.some((trigger) => trigger.file === file)) return true;
  const isPackage = /(?:^|\/)(?:package|composer)\.json$/.test(file);
  if (!isPackage && !SELF_STARTING.test(file)) return false;
  for (const { key, value: command, line } of jsonPairsOf(text)) {
    const isAutomatic = isPackage ? INSTALL_KEY.test(key) : COMMAND_KEY.test(key);
    if (isAutomatic) await readTrigger(scan, { by: isPackage ? "install" : "tool", command, file, line });
    else if (isPackage && key !== "description" && mayBeRiskyCommand(command)) {
      await readSource(
        scan,
        commandsIn(command, () => ({ file, line, setting: "script", stance: () => "direct" })),
      );
    }
  }
  return true;
}

/** Every command under the frontmatter's `hooks`, however it is nested. */
export async function readHooks(scan: ScanState): Promise<void> {
  const { frontmatter, main } = scan.facts.skill;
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
      await readTrigger(scan, {
        by: "hook",
        command: value,
        file: main.path,
        line: hooks.line + Math.max(0, row),
      });
    } else if (typeof value === "object" && value !== null && !seen.has(value)) {
      seen.add(value);
      for (const entry of Object.entries(value)) pending.push(entry);
    }
  }
}

/** A script that a hook, a server or a load-time command names runs unasked too. */
export function markScriptsStartedUnasked({ triggers, actions }: SkillFacts): void {
  const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
  const started = new Set(triggers.flatMap(({ command }) => command.split(/[\s"';|&]+/).map(nameOf)));
  for (const { place } of started.size > 0 ? actions : [])
    if (place.setting === "script" && started.has(nameOf(place.file))) place.setting = "automatic";
}
