import { code } from "../reference-faults";
import type { IntegrityRule } from "../rule";

/** From Microsoft's "Naming Files, Paths, and Namespaces". */
function refusalOf(name: string): string | null {
  const character = /[<>:"|?*\\\p{Cc}]/u.exec(name)?.[0];
  if (character) return `holds ${code(character)}`;
  if (/[. ]$/.test(name)) return "has a part that ends in a dot or a space";
  const device = /^(con|prn|aux|nul|com[1-9]|lpt[1-9])(?:\.|$)/i.exec(name)?.[1];
  return device ? `uses the device name ${code(device)}` : null;
}

export const windowsFileName: IntegrityRule = {
  id: "windows-file-name",
  title: "Windows cannot hold a file's name",
  category: "Clients",
  severity: "warning",
  why: "Git cannot check such a file out on Windows, so the install fails there. Of two names that differ only in letter case, Windows and macOS keep one.",
  fix: "Rename the file.",
  examples: {
    flags: [
      { "SKILL.md": "Read the files in references/.", "references/size:small.md": "Half a litre." },
      { "SKILL.md": "Read the files in references/.", "references/aux.md": "Half a litre." },
      { "SKILL.md": "Read pots.md.", "pots.md": "Half a litre.", "Pots.md": "Two litres." },
    ],
    allows: [{ "SKILL.md": "Read the files in references/.", "references/auxiliary_v1.2.md": "Half a litre." }],
  },
  find: ({ graph: { index } }) =>
    index.paths.flatMap((file) => {
      const refusal = file.split("/").map(refusalOf).find(Boolean);
      const twin = index.ignoringCase(file) ?? file;
      if (!refusal && twin === file) return [];
      const message = refusal
        ? `${code(file)} ${refusal}, which Windows refuses.`
        : `${code(file)} and ${code(twin)} are one file on Windows and macOS.`;
      return { file, line: 1, severity: "warning", message };
    }),
};
