import type { PortabilityFinding } from "@/lib/model/gates";
import { undecodableLine } from "@/lib/skill/decode";
import { evidenceAt } from "@/lib/skill/evidence";
import { isTextFile, type ParsedSkill } from "@/lib/skill/parsed-skill";
import { CLIENT } from "./clients";

const MAX_FILES = 20;

/** Text files that hold bytes which are not UTF-8. */
export function undecodableFiles({ files, mainFile }: ParsedSkill): PortabilityFinding[] {
  const findings = files.filter(isTextFile).flatMap(({ path, bytes, text }): PortabilityFinding[] => {
    const line = undecodableLine(bytes, path);
    if (line === null) return [];
    return [
      {
        ...evidenceAt({ path, lines: text.split("\n", line) }, line),
        rule: "encoding",
        category: "client",
        severity: "medium",
        // These two stop at the first bad byte; other clients show a replacement character.
        clients: path === mainFile.path ? [CLIENT.validator, CLIENT.codex] : [],
        title: `${path} is not valid UTF-8`,
        message:
          `Line ${line} is the first with bytes that are not UTF-8, so an agent reads \ufffd in their place. ` +
          "The usual cause is an editor that saved in an older code page, such as Windows-1252.",
        fix: "Open the file in the encoding that it was written in, and save it as UTF-8.",
      },
    ];
  });
  return findings.slice(0, MAX_FILES);
}
