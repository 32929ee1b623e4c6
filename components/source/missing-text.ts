import type { FileEntry } from "@/lib/model/evaluation";

/** Why the source view has nothing to show for a path. */
export function whyNoText(path: string, files: FileEntry[]): string {
  const listed = files.find((file) => file.path === path);
  if (listed?.isText) return "This file was checked, but the skill has more text than a report keeps.";
  if (listed) return "This file is not text, so the report does not store it.";
  const archive = files.find((file) => path.startsWith(`${file.path}!/`));
  if (archive) return `Files inside ${archive.path} are scanned, but the report stores only those with a finding.`;
  const twin = files.find((file) => file.path.toLowerCase() === path.toLowerCase());
  return `This skill has no file of that name.${twin ? ` It has ${twin.path}, which differs in letter case.` : ""}`;
}
