import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { CLIENT, type PortabilityFault } from "./clients";

/** How SKILL.md is named and saved. */
export function fileFaults({ mainFile, saved }: ParsedSkill): PortabilityFault[] {
  const faults: PortabilityFault[] = [];
  if (mainFile.path !== "SKILL.md") {
    faults.push({
      rule: "file-name",
      category: "specification",
      severity: "medium",
      line: 1,
      clients: [CLIENT.installer, CLIENT.claudeCode, CLIENT.codex, CLIENT.gemini],
      title: `The file is named ${mainFile.path}`,
      message:
        "Clients look for SKILL.md in capitals. Another spelling may work on macOS and Windows, and is invisible on Linux.",
      fix: `Rename ${mainFile.path} to SKILL.md.`,
    });
  }
  if (saved.encoding !== "utf-8") {
    const encoding = saved.encoding.toUpperCase();
    faults.push({
      rule: "encoding",
      category: "client",
      severity: "medium",
      line: 1,
      clients: [CLIENT.validator, CLIENT.installer, CLIENT.claudeCode, CLIENT.codex, CLIENT.gemini],
      title: `Saved as ${encoding}, not UTF-8`,
      message: `Clients read the file as UTF-8, so they skip it or garble its text. It was read here as ${encoding}.`,
      fix: "Save the file as UTF-8 without a byte order mark.",
    });
  } else if (saved.hasByteOrderMark) {
    faults.push({
      rule: "byte-order-mark",
      category: "client",
      severity: "medium",
      line: 1,
      clients: [CLIENT.validator, CLIENT.upload, CLIENT.codex, CLIENT.gemini],
      title: "The file starts with a byte order mark",
      message: "An invisible character comes before the opening ---, so strict readers find no frontmatter.",
      fix: "Save the file as UTF-8 without a byte order mark.",
    });
  }
  if (saved.lineEnding === "cr") {
    faults.push({
      rule: "carriage-returns",
      category: "client",
      severity: "medium",
      line: 1,
      clients: [CLIENT.installer, CLIENT.codex, CLIENT.gemini],
      title: "Lines end with a carriage return alone",
      message: "Readers that split on line feeds see the whole file as one line, with no frontmatter.",
      fix: "Save the file with LF line endings.",
    });
  }
  return faults;
}
