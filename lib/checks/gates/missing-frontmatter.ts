import { clip } from "@/lib/skill/evidence";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import type { Fault } from "./gate-finding";

const ADD_FRONTMATTER = "Start the file with a line of ---, then name: and description: lines, then another ---.";
const SAVE_AS_TEXT = "Save the file as plain UTF-8 text.";

/** What a file without frontmatter most likely is instead. */
export function diagnoseMissing({ mainFile, main }: ParsedSkill): Omit<Fault, "line"> {
  const text = mainFile.text.trim();
  const firstLine = main.lines[0] ?? "";
  const fault = (rule: string, title: string, message: string, fix: string): Omit<Fault, "line"> => ({
    rule,
    title,
    message,
    fix,
  });

  if (text === "") return fault("empty-file", "The file is empty", `${mainFile.path} holds no text.`, ADD_FRONTMATTER);
  if (text.length < 400 && /^[^\s:]+\.md$/i.test(text)) {
    const message = `The file looks like a symbolic link saved as text: all it holds is its target, ${text}.`;
    return fault(
      "symlink-saved-as-text",
      "A link, not a skill",
      message,
      `Check ${text} instead, or replace the link with a copy of it.`,
    );
  }
  if (text.startsWith("version https://git-lfs.")) {
    const message = "The file is a Git LFS pointer, and installers do not fetch what it points to.";
    return fault("lfs-pointer", "A Git LFS pointer, not a skill", message, "Commit SKILL.md as an ordinary file.");
  }
  if (text.startsWith("{\\rtf"))
    return fault("not-plain-text", "Saved as rich text", "The file is RTF, which no client reads.", SAVE_AS_TEXT);
  if (text.includes("\0") && text.slice(0, 24).replaceAll("\0", "").startsWith("---")) {
    const message =
      "Zero bytes stand between its letters: it was saved as UTF-16 without a byte order mark, or as UTF-32.";
    return fault("not-plain-text", "Not saved as UTF-8", message, SAVE_AS_TEXT);
  }
  if (mainFile.text.slice(0, 8_192).includes("\0") || text.startsWith("%PDF")) {
    return fault(
      "not-plain-text",
      "Not a text file",
      "The file is binary, such as a Word document, a PDF or an archive.",
      SAVE_AS_TEXT,
    );
  }
  if (/^<(?:!doctype html|html)\b/i.test(text)) {
    return fault(
      "web-page",
      "A web page, not a skill",
      "The file is HTML: the page was saved instead of the file that it shows.",
      "Download the raw file.",
    );
  }
  if (/^[45]\d\d:? [A-Z][A-Za-z ]{2,40}$/.test(text)) {
    const message = `All it holds is a server's error, "${text}": the download failed.`;
    return fault(
      "failed-download",
      "An error message, not a skill",
      message,
      "Check the address and download it again.",
    );
  }
  const invisible = /^\p{Cf}(?=\p{Cf}{0,8}---)/u.exec(firstLine)?.[0].codePointAt(0);
  if (invisible !== undefined) {
    const code = `U+${invisible.toString(16).toUpperCase().padStart(4, "0")}`;
    const message = `${code} comes before the opening ---, so clients find no frontmatter. Copying from a web page can add it.`;
    return fault(
      "wrong-delimiter",
      "An invisible character opens the file",
      message,
      "Delete line 1 and type --- again.",
    );
  }
  if (/^"?---(?:\\r)?\\n/.test(firstLine)) {
    const message = "The file is one line, with a backslash and an n where each line break should be.";
    return fault("escaped-line-breaks", "The line breaks are escaped", message, "Save the text with real line breaks.");
  }
  if (/^---[^-]/.test(firstLine)) {
    const message = `Line 1 is "${clip(firstLine, 60)}", but the opening --- must stand alone.`;
    return fault(
      "wrong-delimiter",
      "The opening line is not ---",
      message,
      "Leave only --- on line 1, and give each field a line of its own.",
    );
  }
  if (/^\\-/.test(firstLine)) {
    const message = "A Markdown editor has put a backslash before the opening hyphens, so clients find no frontmatter.";
    return fault(
      "wrong-delimiter",
      "The opening line is not ---",
      message,
      "Remove the backslashes in a plain text editor.",
    );
  }
  if (firstLine.trim() === "+++") {
    const message = "+++ opens TOML frontmatter, and clients read only YAML.";
    return fault("wrong-delimiter", "The opening line is not ---", message, ADD_FRONTMATTER);
  }
  if (/^[-‐–—―]{1,8}\s*$/.test(firstLine)) {
    const message = `Line 1 is "${firstLine.trim()}", but frontmatter opens with exactly three hyphens. Editors often turn them into a dash.`;
    return fault(
      "wrong-delimiter",
      "The opening line is not ---",
      message,
      "Write --- above and below the YAML fields.",
    );
  }
  if (/^(?:name|description):/.test(firstLine)) {
    return fault(
      "missing-delimiter",
      "The opening --- is missing",
      "The fields are there, but no --- line comes before them.",
      "Put a line of --- above the fields and one below them.",
    );
  }
  return fault(
    "missing-frontmatter",
    "No frontmatter",
    "The file does not start with a --- line, so clients find no name or description.",
    ADD_FRONTMATTER,
  );
}
