import { isMarkdownPath, isTextFile, type Block, type MarkdownDocument } from "@/lib/skill/parsed-skill";
import type { Mend } from "../../repairs/mend";
import type { IntegrityFault, IntegrityRule } from "../rule";

const FENCE = /^([\s>]*)(`{3,}|~{3,})(.*)$/;
/** These may well hold a fence of their own. */
const HOLDS_MARKDOWN = /^(?:|markdown|md|mdx|text|txt)$/;

const RESUMES_PROSE = /^(?:#{2,6} \S|\*\*\w|(?:\d+\. |- )?[A-Z][a-z]* [^=(){};]*[.:]$)/;

/** The line of a second opening fence within the block, which shows that the first was meant to end before it. */
function innerOpening({ line, endLine }: Block, lines: string[]): number | null {
  const [, indent = "", marks = ""] = FENCE.exec(lines[line - 1] ?? "") ?? [];
  const opening = indent + marks;
  const at = lines
    .slice(line, endLine - 1)
    .findIndex((each) => each.startsWith(opening) && /^[a-z]+\s*$/.test(each.slice(opening.length)));
  return at === -1 ? null : line + at + 1;
}

/** Closes the fence where prose sets in again, or else just before `limit`. */
function closing({ path, lines }: MarkdownDocument, { line, language = "" }: Block, limit: number): Mend {
  const [, indent = "", marks = ""] = FENCE.exec(lines[line - 1] ?? "") ?? [];
  const inside = lines.slice(line, limit - 1);
  const prose = /^(?:markdown|md)$/.test(language)
    ? -1
    : inside.findIndex((each, at) => inside[at - 1]?.trim() === "" && RESUMES_PROSE.test(each.trim()));
  const last = line + inside.slice(0, prose === -1 ? undefined : prose).findLastIndex((each) => each.trim() !== "") + 1;
  return {
    title: `Close the fence after line ${last}`,
    file: path,
    change: { kind: "edit", edits: [{ line: last + 1, endLine: last, lines: [indent + marks] }] },
  };
}

function isClosed({ line, endLine }: Block, lines: string[]): boolean {
  const [, , opening = ""] = FENCE.exec(lines[line - 1] ?? "") ?? [];
  const [, , marks = "", rest] = FENCE.exec(lines[endLine - 1] ?? "") ?? [];
  return endLine > line && marks.startsWith(opening) && rest?.trim() === "";
}

function faultsIn(document: MarkdownDocument, isMain: boolean): IntegrityFault[] {
  const { path: file, lines, blocks } = document;
  const fences = blocks.filter(
    ({ kind, line, textLine }) => kind === "code" && textLine !== line && FENCE.test(lines[line - 1] ?? ""),
  );
  const mayHoldFences = ({ language = "" }: Block): boolean => HOLDS_MARKDOWN.test(language);
  const faults: IntegrityFault[] = [];
  const report = ({ line }: Block, message: string, more: Partial<IntegrityFault>): void => {
    faults.push({ file, line, severity: "warning", message, ...more });
  };
  // Once a sample has held a fence of its own, the later fences no longer pair up as their author meant.
  let nesting: Block | undefined;
  for (const [index, fence] of fences.entries()) {
    const inner = innerOpening(fence, lines);
    if (inner !== null && !mayHoldFences(fence)) {
      const message = `This fence is still open when the next one starts on line ${inner}, so the text between them reads as code.`;
      report(fence, message, { mend: nesting ? undefined : closing(document, fence, inner) });
    } else if (fence === blocks.at(-1) && !isClosed(fence, lines)) {
      const isEmpty = fence.text.trim() === "";
      // A stray fence at the very end of a reference hides nothing.
      if (isEmpty && !isMain) continue;
      const mayBeAnEnd = !fence.language && fences.slice(0, index).some(mayHoldFences);
      const mend = isEmpty || mayBeAnEnd ? undefined : closing(document, fence, lines.length + 1);
      if (!nesting)
        report(fence, `This fence never closes${isEmpty ? "" : ", so everything after it reads as code"}.`, { mend });
      else
        report(
          fence,
          `This fence is left open, because the one on line ${nesting.line} holds another and so ends too early.`,
          { fix: "Open and close the outer fence with four backticks." },
        );
    } else if (inner !== null) {
      // Had it held a whole fence, its own end would come next, and read as a fence without a language.
      if (isMain && !nesting && fences[index + 1]?.language !== "") {
        report(
          fence,
          `This fence holds the start of another on line ${inner}, so it either lacks its end or ends too early.`,
          { fix: "Add the closing fence, or give this one four backticks if it is meant to hold the other." },
        );
      }
      nesting ??= fence;
    }
  }
  return faults;
}

export const unclosedFence: IntegrityRule = {
  id: "unclosed-fence",
  title: "A code fence never closes",
  category: "Clients",
  severity: "warning",
  why: "The instructions after it fall inside a code block, where an agent may take them for a sample.",
  fix: "Add the closing fence.",
  examples: {
    flags: [
      { "SKILL.md": "```bash\nwc -l stock.csv\n\n## Ordering\n\nOrder before November." },
      { "SKILL.md": "```bash\nwc -l stock.csv\n\nThen sort it:\n\n```bash\nsort stock.csv\n```" },
    ],
    allows: [{ "SKILL.md": "````markdown\n```bash\nwc -l stock.csv\n```\n````" }],
  },
  find: ({ skill, graph }) =>
    skill.files
      .filter(isTextFile)
      .filter(({ path, text }) => isMarkdownPath(path) && graph.followed.has(path) && /```|~~~/.test(text))
      .flatMap((file) => faultsIn(skill.markdown(file), file === skill.mainFile)),
};
