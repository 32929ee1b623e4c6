import type { ListItem, RootContent } from "mdast";
import { authorNoteWords } from "@/lib/bento/blocks/findings";
import { sourceWords } from "@/lib/bento/plain-words";
import type { BentoReport, ReadBlock } from "@/lib/bento/schema";
import { toBento } from "@/lib/bento/to-bento";
import { blocksOutside, tilesOf, type TileBlocks } from "@/lib/bento/views";
import type { Evaluation } from "@/lib/model/evaluation";
import { capitalise } from "@/lib/model/words";
import { blockNodes, listItem, panelNodes } from "./markdown-blocks";
import { codeBlock, heading, link, paragraph, section, stringify, strong } from "./markdown-nodes";
import type { Problem } from "./problems";

export function problemItem(problem: Problem): ListItem {
  const { level, rule, title, message, fix, file, line, quote, authorNote } = problem;
  const citations = [{ file, line, quote, note: authorNote && authorNoteWords(authorNote) }];
  return listItem({ tag: capitalise(level), rule, title, text: message, citations, fix });
}

function headerNodes({ skillName, description, source }: BentoReport["meta"], header: ReadBlock): RootContent[] {
  const place = source && `${sourceWords(source)}, ${source.revision}`;
  return [
    heading(1, skillName || "Unnamed skill"),
    paragraph(strong(`${header.content.headline}.`), ` ${header.content.detail}`),
    ...(header.panels ?? []).flatMap(panelNodes),
    ...(description ? [{ type: "blockquote" as const, children: [paragraph(description)] }] : []),
    ...(place ? [paragraph("Source: ", source.url?.startsWith("https://") ? link(source.url, place) : place)] : []),
    ...(source?.installCommand ? [codeBlock([source.installCommand], "sh")] : []),
    ...(source?.installNote ? [paragraph(source.installNote)] : []),
  ];
}

function tileNodes({ block, parts }: TileBlocks): RootContent[] {
  return [...blockNodes(block), ...parts.flatMap((part) => blockNodes(part, 4))];
}

/** Both views of the report, in the page's own words. A stranger's text can add no markup, link, image or mention. */
export function toMarkdown(evaluation: Evaluation): string {
  const { evaluatedAt, engineVersion, mode } = evaluation;
  const { meta, blocks } = toBento(evaluation);
  const [header, ...others] = blocks;
  return stringify([
    ...(header ? headerNodes(meta, header) : []),
    ...section("Before you install it", tilesOf(others, "install").flatMap(tileNodes)),
    ...section("For its author", tilesOf(blocksOutside(others, "install")).flatMap(tileNodes)),
    { type: "thematicBreak" },
    paragraph(`Checked by Skillbento ${engineVersion} in ${mode} mode on ${evaluatedAt.slice(0, 10)}.`),
  ]);
}
