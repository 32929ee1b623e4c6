import type { RequirementHere } from "@/lib/model/here";
import type { TerminalTone } from "./terminal/screen";

const KINDS: Record<RequirementHere["kind"], string> = {
  access: "access",
  program: "program",
  package: "package",
  key: "environment variable",
  "mcp-server": "MCP server",
  "operating-system": "operating system",
};

export const HERE_TITLE = "On this computer";

/** What `check --here` found, a line for each outcome. */
export function hereLines(requirements: RequirementHere[]): { tone: TerminalTone; text: string }[] {
  if (requirements.length === 0) return [{ tone: "good", text: "It names no program, package or key to look for." }];
  const groups: [TerminalTone, string, (requirement: RequirementHere) => boolean][] = [
    ["bad", "Missing", ({ state, required }) => state === "missing" && required],
    ["caution", "Missing, but optional", ({ state, required }) => state === "missing" && !required],
    ["good", "Present", ({ state }) => state === "present"],
    ["neutral", "Not checked", ({ state }) => state === "unknown"],
  ];
  return groups.flatMap(([tone, label, belongs]) => {
    const names = requirements
      .filter(belongs)
      .map(({ kind, name, ecosystem }) => `${name} (${ecosystem ? `${ecosystem} ` : ""}${KINDS[kind]})`);
    return names.length > 0 ? [{ tone, text: `${label}: ${names.join(", ")}` }] : [];
  });
}
