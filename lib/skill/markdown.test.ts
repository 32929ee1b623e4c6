import { remark } from "remark";
import remarkGfm from "remark-gfm";
import { expect, it } from "vitest";
import { EXAMPLES } from "@/lib/examples/examples";
import { parsedSkillOf, skillText } from "@/test/support/skills";
import { markdownTree, parseMarkdown } from "./markdown";

it("gives each block its kind and the file's true lines", () => {
  const body =
    "# Title\n\nWrapped\nprose with `code`.\n\n1. One\n   - Two\n\n```SH\nls\n```\n\n| a | b |\n|---|---|\n| [c](d.md) | e |\n";
  const { blocks, sections } = parsedSkillOf(skillText(body)).main;
  expect(blocks).toMatchObject([
    { kind: "heading", text: "Title", line: 6 },
    { kind: "paragraph", text: "Wrapped prose with `code`.", line: 8, endLine: 9, inlineCode: ["code"] },
    { kind: "list-item", text: "One", line: 11, depth: 1, ordered: true },
    { kind: "list-item", text: "Two", line: 12, depth: 2, ordered: false },
    { kind: "code", text: "ls", language: "sh", line: 14, textLine: 15 },
    { kind: "table-header", cells: ["a", "b"], line: 18 },
    { kind: "table-row", text: "c | e", links: ["d.md"], line: 20 },
  ]);
  expect(sections.at(-1)).toMatchObject({ heading: "Title", line: 6, endLine: 20 });
});

it("reads quotes nested a thousand deep", () => {
  const { blocks } = parseMarkdown("deep.md", [`${"> ".repeat(1_000)}bottom`], 0);
  expect(blocks.at(-1)?.text).toContain("bottom");
});

it.each([">", "> ", "- ", "1. ", "> * "])("refuses a line of %j nested deeper, and names it", (marker) => {
  expect(() => parseMarkdown("deep.md", ["# Title", `${marker.repeat(1_001)}bottom`], 0)).toThrow(
    /^Line 2 of deep\.md nests quotes or lists more than 1,000 deep/,
  );
});

const shapeOf = (node) => ({
  type: node.type,
  line: node.type === "root" ? 0 : node.position.start.line,
  detail: node.value ?? node.url ?? node.depth,
  children: node.children?.map(shapeOf),
});
const samples = EXAMPLES.flatMap(({ id, files }) =>
  files.filter(({ path }) => path.endsWith(".md")).map(({ path, text }) => [`${id}/${path}`, text]),
);

it.each(samples)("parses %s as remark does", (_path, text) => {
  const body = text.replace(/^---\n[^]*?\n---\n/, "");
  expect(shapeOf(markdownTree(body))).toEqual(shapeOf(remark().use(remarkGfm).parse(body)));
});
