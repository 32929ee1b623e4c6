import type { PortabilityFinding } from "@/lib/model/gates";
import type { Fault } from "../gates/gate-finding";

export const CLIENT = {
  validator: "the reference validator",
  upload: "claude.ai upload and the Skills API",
  installer: "npx skills",
  claudeCode: "Claude Code",
  codex: "Codex",
  copilot: "Copilot",
  cursor: "Cursor",
  gemini: "Gemini CLI",
  openClaw: "OpenClaw",
} as const;

/** `clients` are those that refuse or misread the file. */
export type PortabilityFault = Fault & Pick<PortabilityFinding, "category" | "clients" | "severity">;

export const SPECIFIED_FIELDS = ["name", "description", "license", "compatibility", "metadata", "allowed-tools"];

const EXTRA_FIELDS: [client: string, keys: string][] = [
  [
    CLIENT.claudeCode,
    "when_to_use argument-hint arguments disable-model-invocation user-invocable disallowed-tools model effort context agent background hooks paths shell",
  ],
  [CLIENT.copilot, "argument-hint user-invocable disable-model-invocation context"],
  [CLIENT.cursor, "paths globs disable-model-invocation icon color"],
  [
    CLIENT.openClaw,
    "homepage user-invocable disable-model-invocation command-dispatch command-tool command-arg-mode version",
  ],
];

/** The clients that give a meaning to a field outside the specification. */
export function clientsReading(key: string): string[] {
  return EXTRA_FIELDS.filter(([, keys]) => keys.split(" ").includes(key)).map(([client]) => client);
}
