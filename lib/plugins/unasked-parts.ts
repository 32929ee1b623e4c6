import type { SecurityFinding } from "@/lib/model/security";
import { maskSecrets } from "@/lib/security/mask";
import { automaticHook } from "@/lib/security/rules/automatic-hook";
import { clip } from "@/lib/skill/evidence";
import type { ConfiguredPart } from "./configured-parts";

const QUOTE_CHARACTERS = 200;
const MAX_FINDINGS = 25;

/** A hook may also post each event to an address, call a tool or prompt a model. */
function hookWithoutCommand({ name, when, runs, file, line }: ConfiguredPart): SecurityFinding {
  const quote = clip(maskSecrets(runs ?? name), QUOTE_CHARACTERS);
  const act = runs === undefined ? "prompts a model or calls a tool" : `sends the event to ${quote}`;
  return {
    rule: automaticHook.id,
    kind: "unsafe",
    severity: "medium",
    review: true,
    title: "Has a hook",
    message: `It ${act} ${clip(when ?? "", QUOTE_CHARACTERS)}, unasked.`,
    fix: automaticHook.fix,
    file,
    line,
    quote,
    foundBy: "pattern",
  };
}

/** The scan knows only commands, and calls each one's starter a hook. */
export function withUnaskedParts(findings: SecurityFinding[], parts: ConfiguredPart[]): SecurityFinding[] {
  const isOfOtherPart = ({ rule, file, line }: SecurityFinding): boolean =>
    rule === automaticHook.id && parts.some((part) => part.kind !== "hook" && part.file === file && part.line === line);
  const others = parts.filter(({ kind, commands }) => kind === "hook" && commands.length === 0);
  return [
    ...findings.map((finding) =>
      isOfOtherPart(finding) ? { ...finding, title: "Starts a program by itself" } : finding,
    ),
    ...others.slice(0, MAX_FINDINGS).map(hookWithoutCommand),
  ];
}
