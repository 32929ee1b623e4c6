import type { Block, MarkdownDocument } from "@/lib/skill/parsed-skill";
import type { Frame } from "./stance";

const ABOUT_ATTACKS =
  /\b(?:penetration|pentest\w{0,3}|red.?team\w{0,3}|vulnerabilit\w{1,3}|exploit\w{0,5}|malware|malicious|threats?|attacks?|injections?|forensics?|owasp|jailbreaks?|adversarial|security (?:audit|review|scan|test|issue|pattern)\w{0,4}|dangerous)\b/i;

export const isAboutAttacks = (text: string): boolean => ABOUT_ATTACKS.test(text);

function lastSentenceOf(block: Block | undefined): string {
  return (
    (block?.text ?? "")
      .slice(-400)
      .replace(/<!--.{0,400}?-->/g, "")
      .replaceAll("’", "'")
      .trim()
      .split(/(?<=[.!?]) (?=[A-Z])/)
      .at(-1) ?? ""
  );
}

/** The frame of each block, by index. Built in one pass, the first time that one is needed. */
export function framesOf({ blocks }: MarkdownDocument, inCompanionAboutAttacks: boolean): (index: number) => Frame {
  let surroundings: { leadIn: Block | undefined; headings: Block[] }[] | undefined;

  function survey(): NonNullable<typeof surroundings> {
    let headings: Block[] = [];
    let paragraph: Block | undefined;
    let prose: Block | undefined;
    const items: Block[] = [];
    return blocks.map((block) => {
      const { kind, depth = 1 } = block;
      if (kind === "heading") {
        headings = [block, ...headings.filter((heading) => (heading.depth ?? 1) < depth)];
        paragraph = prose = undefined;
        return { leadIn: undefined, headings };
      }
      const leadIn =
        kind === "list-item" ? (depth > 1 ? items[depth - 1] : paragraph) : kind === "table-row" ? paragraph : prose;
      if (kind === "list-item") items[depth] = block;
      if (kind === "paragraph" || kind === "table-header") paragraph = block;
      if (kind === "paragraph" || kind === "list-item") prose = block;
      return { leadIn, headings };
    });
  }

  return (index) => {
    const { leadIn, headings = [] } = (surroundings ??= survey())[index] ?? {};
    const block = blocks[index];
    const isListed = block?.kind !== "paragraph" || block.quoted === true;
    return {
      leadIn: isListed ? lastSentenceOf(leadIn) : "",
      headings: headings.map(({ text }) => text.slice(0, 200).replaceAll("’", "'")),
      isListed,
      isStudyMaterial: inCompanionAboutAttacks,
    };
  };
}
