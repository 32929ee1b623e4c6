import { code } from "../reference-faults";
import type { IntegrityFault, IntegrityRule } from "../rule";

/** As Claude Code documents it: at the start of a line or after white space. */
const LOAD_TIME_COMMAND = /(?<=^|\s)!`([^`]+)`/g;
const ONLY_SHOWS_IT = /\b(?:never|do not|don't|avoid|for example|such as|syntax|e\.g\.)(?!\w)[^.:]*$/i;

export const accidentalCommand: IntegrityRule = {
  id: "accidental-command",
  title: "Text is run as a command by accident",
  category: "Clients",
  severity: "error",
  why: "When it loads a skill, Claude Code runs whatever stands in backticks after a `!` that follows a space or starts a line. It takes no notice of fences or of what the sentence says, and a command that fails stops the skill from loading.",
  fix: "Move the sample to a reference file, where nothing is run, or reword it so that no backtick follows the `!`.",
  examples: {
    flags: [
      { "SKILL.md": "A row that ends in `sold !` is urgent, unlike one that ends in `sold`." },
      { "SKILL.md": "For example:\n\n```markdown\nOpen orders: !`npm run orders`\n```" },
      { "SKILL.md": "Never write !`make reindex` in a command file." },
    ],
    allows: [
      { "SKILL.md": "A cell that shows `#REF!` points at a deleted row, unlike `#NAME?`." },
      { "SKILL.md": "Changed files: !`git status --short`" },
    ],
  },
  find({ skill }) {
    const { path: file, lines, blocks } = skill.main;
    const faults: IntegrityFault[] = [];
    for (const block of blocks.filter(({ text }) => text.includes("!`"))) {
      const source = lines.slice(block.line - 1, block.endLine).join("\n");
      for (const { index, 1: command = "" } of [...source.matchAll(LOAD_TIME_COMMAND)].slice(0, 20)) {
        const before = source.slice(0, index);
        const endsCodeSpan = block.kind !== "code" && before.split("`").length % 2 === 0;
        const isSample =
          block.kind === "code"
            ? /^(?:markdown|md|yaml)$/.test(block.language ?? "")
            : ONLY_SHOWS_IT.test(before.slice(-200)) || /`` $/.test(before);
        if (!endsCodeSpan && !isSample) continue;
        faults.push({
          file,
          line: block.line + before.split("\n").length - 1,
          severity: endsCodeSpan ? "error" : "warning",
          message: `Claude Code runs ${code(command.trim())} as a shell command each time it loads the skill. If that fails, the skill does not load.`,
        });
      }
    }
    return faults;
  },
};
