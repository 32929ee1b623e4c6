import { posix } from "node:path";
import { describeSize } from "@/lib/model/sizes";
import { CLIENT } from "../../portability/clients";
import { code } from "../reference-faults";
import type { IntegrityFault, IntegrityRule } from "../rule";

/** The limits that claude.ai names when it refuses a zip. */
const MAX_FILES = 200;
const MAX_BYTES = 30 * 1024 * 1024;

export const uploadLimit: IntegrityRule = {
  id: "upload-limit",
  title: "claude.ai will refuse the upload",
  category: "Clients",
  severity: "warning",
  why: "claude.ai takes a zip of at most 200 files and 30 MB that holds exactly one SKILL.md. Other clients are not affected.",
  fix: "If the skill is meant for claude.ai, merge or remove files.",
  examples: {
    flags: [{ "SKILL.md": "See examples/seeds/SKILL.md.", "examples/seeds/SKILL.md": "Count the packets." }],
    allows: [{ "SKILL.md": "See examples/seeds.md.", "examples/seeds.md": "Count the packets." }],
  },
  find({ skill, graph: { index } }) {
    const at = (file: string, message: string, fix?: string): IntegrityFault[] => [
      { file, line: 1, severity: "warning", message, fix, refusedBy: [CLIENT.upload] },
    ];
    const main = skill.mainFile.path;
    const second = index.paths.find((path) => path !== main && posix.basename(path) === "SKILL.md");
    const sizes = [...skill.files.map(({ bytes }) => bytes.length), ...skill.absent.map(({ size }) => size ?? 0)];
    const bytes = sizes.reduce((sum, size) => sum + size, 0);
    return [
      ...(second
        ? at(
            second,
            `${code(second)} is a second SKILL.md, and claude.ai takes a zip with exactly one.`,
            "If the skill is meant for claude.ai, give the inner file another name.",
          )
        : []),
      ...(index.paths.length > MAX_FILES
        ? at(main, `The skill has ${index.paths.length} files, and claude.ai takes at most ${MAX_FILES}.`)
        : []),
      ...(bytes > MAX_BYTES
        ? at(main, `The skill holds ${describeSize(bytes)}, and claude.ai takes at most 30 MB.`)
        : []),
    ];
  },
};
