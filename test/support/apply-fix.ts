import type { SkillContent } from "@/lib/model/package";
import type { Fix } from "@/lib/model/quality";
import { parseSkill } from "@/lib/skill/parse-skill";

/** Makes a fix that has a figure as an author would, from its words and cited headings, without the scorer's own edit. */
export function applyAsWorded(content: SkillContent, { id, detail, evidence }: Fix): SkillContent {
  const { lines, sections } = parseSkill(content).main;
  const files = content.files.filter(({ path }) => path !== content.mainFile);
  const cited = sections.filter(({ line, depth }) => depth > 0 && evidence.some((each) => each.line === line));
  const paths = detail.match(/references\/[\w-]+\.md/g) ?? [];
  for (const { line, endLine, heading } of cited.reverse()) {
    const path = paths[evidence.findIndex((each) => each.line === line)] ?? "";
    const pointer = [lines[line - 1] ?? "", "", `Read ${path} when the task needs “${heading}”.`, ""];
    const isMove = id === "split-into-references";
    const taken = lines.splice(line - 1, endLine - line + 1, ...(isMove ? pointer : []));
    if (isMove) files.push({ path, bytes: Buffer.from(taken.join("\n")) });
  }
  return { ...content, files: [...files, { path: content.mainFile, bytes: Buffer.from(lines.join("\n")) }] };
}
