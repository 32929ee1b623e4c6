import type { Block, MarkdownDocument } from "@/lib/skill/parsed-skill";
import { namingStemsOf } from "./empty-wording";

/** A code block. */
export interface Sample {
  block: Block;
  /** Commands to run, source code to imitate, or anything else: templates, data, diagrams. */
  kind: "commands" | "source" | "template";
  lines: number;
  /** Lines that do not begin like an earlier one. The same command with other flags is not a new command. */
  newLines: number;
  /** Its comments or marks point out a trap, or the wrong way to do something. */
  warns: boolean;
}

const SHELLS = /^(?:bash|sh|shell|zsh|console|powershell|pwsh|ps1|cmd|bat|fish)$/;
const NOT_SOURCE = /^(?:|text|txt|plaintext|markdown|md|jsonc?|jsonl|mermaid|dot|diff|csv|output)$/;

const WARNING = /[❌✗]|(?:\/\/|#|--|\/\*) (?:bad|wrong|incorrect|avoid|don't|do not|never|critical|fail:)/i;

/** Up to three words that are not flags or numbers, each after any that are. */
const OPENING = /^(?:[-\d][^ ]* *)*([^ ]*) *(?:[-\d][^ ]* *)*([^ ]*) *(?:[-\d][^ ]* *)*([^ ]*)/;

function openingOf(line: string): string {
  const found = OPENING.exec(line.slice(0, 120));
  return found ? `${found[1]} ${found[2]} ${found[3]}`.replace(/\d+/g, "") : "";
}

/** A fence around a word or two of placeholder text shows nothing. */
function isPlaceholder({ text }: Block, kind: Sample["kind"]): boolean {
  return text.length < 100 && new Set(namingStemsOf(text)).size < (kind === "commands" ? 1 : 2);
}

export function readSamples(document: MarkdownDocument): Sample[] {
  const seen = new Set<string>();
  return document.blocks
    .filter((block) => block.kind === "code")
    .map((block): Sample => {
      const language = block.language ?? "";
      const kind = SHELLS.test(language) ? "commands" : NOT_SOURCE.test(language) ? "template" : "source";
      const lines = block.text
        .split("\n")
        .map((line) => line.trim())
        .filter((line) => line !== "");
      const before = seen.size;
      for (const line of lines) seen.add(openingOf(line));
      const newLines = isPlaceholder(block, kind) ? 0 : seen.size - before;
      return { block, kind, lines: lines.length, newLines, warns: WARNING.test(block.text) };
    });
}
