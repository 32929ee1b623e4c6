import fc from "fast-check";
import { remark } from "remark";
import remarkGfm from "remark-gfm";
import { expect, it } from "vitest";
import { code, heading, list, paragraph, stringify, table } from "./markdown-nodes";
import { printable } from "./printable";

const PIECES = [
  ..."\\`*_[]()<>|#!~&$-+=:.@ \n\ta1",
  "```",
  "<b>",
  "![x](y)",
  "https://x.invalid",
  "www.x.invalid",
  "a@b.invalid",
  "&lt;",
  "[^1]",
  "[ ] ",
  "\u202e",
  "\x1b[31m",
  "中",
];
const markupLike = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(""));
const parser = remark().use(remarkGfm);

const nodesIn = (node) => [node, ...(node.children ?? []).flatMap(nodesIn)];
const textOf = (node) =>
  nodesIn(node)
    .map(({ value = "" }) => value)
    .join("");
const squeezed = (text: string) => text.replace(/\s/g, "");

it("keeps any text as text, in every place where a report puts it", () => {
  fc.assert(
    fc.property(markupLike, (text) => {
      fc.pre(printable(text) !== "");
      const blocks = [
        heading(1, text),
        paragraph(text),
        ...list([[text]]),
        table([
          ["a", "b"],
          [text, "c"],
        ]),
        paragraph(code(text)),
      ];
      const tree = parser.parse(stringify(blocks));
      const structure = nodesIn(tree)
        .map(({ type }) => type)
        .filter((type) => type !== "text" && type !== "inlineCode");
      expect(structure.join(" ")).toBe(
        "root heading paragraph list listItem paragraph table tableRow tableCell tableCell tableRow tableCell tableCell paragraph",
      );
      const shown = squeezed(printable(text));
      expect(tree.children.map((node) => squeezed(textOf(node)))).toEqual([shown, shown, shown, `ab${shown}c`, shown]);
    }),
  );
});
