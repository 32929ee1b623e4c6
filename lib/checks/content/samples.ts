import type { Block, MarkdownDocument } from "@/lib/skill/parsed-skill";

/** A code block. */
export interface Sample {
  block: Block;
  /** Commands to run, source code to imitate, or anything else: templates, data, diagrams. */
  kind: "commands" | "source" | "template";
  lines: number;
}

const SHELLS = /^(?:bash|sh|shell|zsh|console|powershell|pwsh|ps1|cmd|bat|fish)$/;
const NOT_SOURCE = /^(?:|text|txt|plaintext|markdown|md|jsonc?|jsonl|mermaid|dot|diff|csv|output)$/;

export function readSamples(document: MarkdownDocument): Sample[] {
  return document.blocks
    .filter((block) => block.kind === "code")
    .map((block): Sample => {
      const language = block.language ?? "";
      const kind = SHELLS.test(language) ? "commands" : NOT_SOURCE.test(language) ? "template" : "source";
      return { block, kind, lines: block.text.split("\n").filter((line) => line.trim() !== "").length };
    });
}
