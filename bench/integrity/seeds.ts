import { posix } from "node:path";
import type { PackageFile, SkillContent } from "@/lib/model/package";

/** Breaks a skill in one way. Null where the skill has nothing of the kind to break. Seeds use plain text search, never the graph. */
type Seed = (content: SkillContent) => SkillContent | null;

const textOf = (file: PackageFile | undefined): string => Buffer.from(file?.bytes ?? []).toString();
const mainOf = ({ files, mainFile }: SkillContent): PackageFile | undefined =>
  files.find(({ path }) => path === mainFile);

function named(content: SkillContent, kind: RegExp): PackageFile[] {
  const main = textOf(mainOf(content));
  return content.files.filter(
    ({ path }) => path !== content.mainFile && kind.test(path) && main.includes(path) && !/readme/i.test(path),
  );
}

function changed(
  content: SkillContent,
  file: PackageFile | undefined,
  change: Partial<PackageFile> | null,
): SkillContent | null {
  if (!file) return null;
  return {
    ...content,
    files: content.files.flatMap((each) => (each !== file ? each : change ? { ...each, ...change } : [])),
  };
}

function edited(
  content: SkillContent,
  files: (PackageFile | undefined)[],
  from: RegExp,
  to: string,
): SkillContent | null {
  const file = files.find((each) => textOf(each).search(from) !== -1);
  return changed(content, file, { bytes: Buffer.from(textOf(file).replace(from, to)) });
}

function moved(content: SkillContent, pathOf: (path: string) => string): SkillContent | null {
  const file = named(content, /\.(?:md|py|sh|js)$/).find(({ path }) => pathOf(path) !== path);
  return changed(content, file, { path: pathOf(file?.path ?? "") });
}

const SCRIPT = /\.(?:py|sh|[cm]?js|ts)$/;

export const SEEDS: Record<string, Seed> = {
  "A named script is deleted": (content) => changed(content, named(content, SCRIPT)[0], null),
  "A named document is deleted": (content) => changed(content, named(content, /\.md$/)[0], null),
  "A named asset is deleted": (content) =>
    changed(content, named(content, /\/.*\.(?:json|ya?ml|html|csv|txt|tex)$/)[0], null),
  "A file's name changes case": (content) =>
    moved(content, (path) => path.replace(/[a-z](?=[^/]*\.\w+$)/, (letter) => letter.toUpperCase())),
  "A file moves to another folder": (content) => moved(content, (path) => `extra/${posix.basename(path)}`),
  "A reference links to a missing file": (content) =>
    edited(content, named(content, /^references?\/.*\.md$/), /\]\((?:\.\/)?([\w-]+)\.md\)/, "]($1-old.md)"),
  "An imported module is deleted"(content) {
    const importers = named(content, SCRIPT).map(textOf);
    const isImported = ({ path }: PackageFile): boolean => {
      const stem = posix.parse(path).name.replace(/\W/g, "\\$&");
      return importers.some((text) =>
        new RegExp(`^from ${stem} import|^import .* from ["']\\./${stem}[."']`, "m").test(text),
      );
    };
    return changed(
      content,
      content.files.find((file) => SCRIPT.test(file.path) && isImported(file)),
      null,
    );
  },
  "A shell script gets CRLF": (content) => edited(content, named(content, /\.sh$/), /\n/g, "\r\n"),
  "A script loses its run bit"(content) {
    const starts = textOf(mainOf(content))
      .split("\n")
      .map((line) => line.trim().replace(/^\.\//, "").split(" ")[0]);
    return changed(
      content,
      named(content, SCRIPT).find(({ path, executable }) => executable && starts.includes(path)),
      { executable: false },
    );
  },
  "Python loses a colon": (content) => edited(content, named(content, /\.py$/), /^(def \w+\(.*\).*):$/m, "$1"),
  "Python is indented wrongly": (content) =>
    edited(content, named(content, /\.py$/), /^(import \w+\n)(import)/m, "$1  $2"),
  "A shell script loses a fi": (content) => edited(content, named(content, /\.sh$/), /^fi\n/m, ""),
  "JavaScript loses a brace": (content) => edited(content, named(content, /\.(?:[cm]?js|ts)$/), /^\}\n/m, ""),
  "A documented flag is renamed"(content) {
    for (const file of named(content, SCRIPT)) {
      const command = textOf(mainOf(content))
        .split("\n")
        .find((line) => line.includes(`${file.path} `) && / --\w/.test(line) && !line.includes("--help"));
      const flag = command?.slice(command.indexOf(file.path)).match(/ (--\w[\w-]+)/)?.[1];
      const seeded = flag && edited(content, [file], new RegExp(`${flag}\\b`, "g"), "--renamed");
      if (seeded) return seeded;
    }
    return null;
  },
  "A fence loses its end": (content) => edited(content, [mainOf(content)], /^(```[a-z]+\n[^`]*\n)```\n/m, "$1"),
};
