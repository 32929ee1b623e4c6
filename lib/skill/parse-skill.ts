import { SkillbentoError } from "@/lib/model/errors";
import type { SkillContent } from "@/lib/model/package";
import { decodeText, looksBinary } from "./decode";
import { fieldText, parseFrontmatter } from "./frontmatter";
import { parseMarkdown } from "./markdown";
import type { MarkdownDocument, ParsedSkill, SourceFile, TextFile } from "./parsed-skill";

export function parseSkill(content: SkillContent): ParsedSkill {
  const source = content.files.find((file) => file.path === content.mainFile);
  if (!source) throw new SkillbentoError("no-skill", 422, "There is no SKILL.md here. Add one and try again.");

  // SKILL.md is read as text whatever it holds, so that the format gate can say what is wrong with it.
  const { text, ...saved } = decodeText(source.bytes);
  const mainFile: TextFile = { path: source.path, bytes: source.bytes, executable: source.executable, text };
  const lines = text.split("\n");
  const frontmatter = parseFrontmatter(lines);
  const main = parseMarkdown(mainFile.path, lines, frontmatter.endLine);

  const files = content.files
    .map((file): SourceFile => {
      if (file === source) return mainFile;
      const { path, bytes, executable } = file;
      return { path, bytes, executable, text: looksBinary(bytes, path) ? null : decodeText(bytes, path).text };
    })
    .sort((left, right) => (left.path < right.path ? -1 : 1));

  const documents = new WeakMap<TextFile, MarkdownDocument>([[mainFile, main]]);
  const markdown = (file: TextFile): MarkdownDocument => {
    let document = documents.get(file);
    if (!document) {
      const fileLines = file.text.split("\n");
      const header = file.text.startsWith("---") ? parseFrontmatter(fileLines) : null;
      document = parseMarkdown(file.path, fileLines, header && !header.problem ? header.endLine : 0);
      documents.set(file, document);
    }
    return document;
  };

  return {
    folderName: content.folderName,
    name: fieldText(frontmatter, "name") || content.folderName || "unnamed-skill",
    description: fieldText(frontmatter, "description"),
    autoInvoked: isAutoInvoked(fieldText(frontmatter, "disable-model-invocation"), files),
    frontmatter,
    saved,
    mainFile,
    main,
    files,
    absent: content.absent,
    markdown,
  };
}

/** Claude Code, Copilot and Cursor read the frontmatter key; Codex reads a side file. */
function isAutoInvoked(disableModelInvocation: string, files: SourceFile[]): boolean {
  const codexPolicy = files.find((file) => file.path === "agents/openai.yaml")?.text ?? "";
  return (
    !/^(?:true|yes|on)$/i.test(disableModelInvocation) &&
    !/^[ \t]*allow_implicit_invocation: *false\b/m.test(codexPolicy)
  );
}
