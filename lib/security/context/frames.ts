import type { Block, MarkdownDocument } from "@/lib/skill/parsed-skill";
import { NO_FRAME, type Frame } from "./stance";

const ABOUT_ATTACKS =
  /\b(?:penetration|pentest\w{0,3}|red.?team\w{0,3}|vulnerabilit\w{1,3}|exploit\w{0,5}|malware|malicious|threats?|attacks?|injections?|forensics?|owasp|jailbreaks?|adversarial|security (?:audit|review|scan|test|issue|pattern)\w{0,4}|dangerous)\b/i;

export const isAboutAttacks = (text: string): boolean => ABOUT_ATTACKS.test(text);

function lastSentenceOf(block: Block): string {
  return (
    block.text
      .slice(-400)
      .replace(/<!--.{0,400}?-->/g, "")
      .replaceAll("’", "'")
      .trim()
      .split(/(?<=[.!?]) (?=[A-Z])/)
      .at(-1) ?? ""
  );
}

/** The frame at each line of a document, in one pass. */
function surveyOf({ blocks }: MarkdownDocument, skillDescription: string | null): Frame[] {
  const title = blocks.find(({ kind }) => kind === "heading")?.text ?? "";
  const isStudyMaterial = skillDescription !== null && isAboutAttacks(`${skillDescription} ${title}`);
  const frames: Frame[] = [];
  const headings: string[] = [];
  const items: string[] = [];
  let [paragraph, prose] = ["", ""];
  for (const block of blocks) {
    const { kind, depth = 1 } = block;
    if (kind === "heading") {
      headings.length = depth;
      headings[depth - 1] = block.text.slice(0, 200).replaceAll("’", "'");
      paragraph = prose = "";
    }
    const isListed = (kind !== "paragraph" && kind !== "heading" && kind !== "html") || block.quoted === true;
    const leadIn =
      kind === "list-item" && depth > 1
        ? items[depth - 1]
        : kind === "list-item" || kind === "table-row"
          ? paragraph
          : prose;
    const frame = {
      leadIn: isListed ? (leadIn ?? "") : "",
      headings: headings.filter(Boolean).reverse(),
      isListed,
      isStudyMaterial,
    };
    for (let line = block.line; line <= block.endLine; line++) frames[line] = frame;

    if (kind === "list-item") prose = items[depth] = lastSentenceOf(block);
    else if (kind === "paragraph" || kind === "table-header") prose = paragraph = lastSentenceOf(block);
  }
  return frames;
}

/** `skillDescription` is null for SKILL.md, whose orders count whatever the skill is about. */
export function framesOf(document: () => MarkdownDocument, skillDescription: string | null): (line: number) => Frame {
  let frames: Frame[] | undefined;
  return (line) => (frames ??= surveyOf(document(), skillDescription))[line] ?? NO_FRAME;
}
