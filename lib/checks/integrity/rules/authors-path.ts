import { code, severityIn } from "../reference-faults";
import type { IntegrityRule } from "../rule";
import { isMarkdownPath } from "@/lib/skill/parsed-skill";

const NAMED_HOME = /^(?:[A-Za-z]:)?\/+(?:Users|home)\/+([\w.-]+)\/./;
/** Stand-ins for the reader's own name, and the accounts of containers and hosted machines. */
const NOBODY_IN_PARTICULAR = new Set(
  `user users username user1 me you name yourname yourusername youruser myuser your-username your_username example foo x xxx
  admin test shared public default runner ubuntu ec2-user node app appuser
  claude agent sandbox vscode jovyan linuxbrew site pi deploy www git docker nonroot oai`.split(/\s+/),
);

/** Samples in code use these too, so they count only in a document. */
const USUAL_SAMPLE_NAMES = new Set(["alice", "bob", "john", "jane", "johndoe", "jdoe", "dev", "developer"]);
/** Where people keep their checkouts. */
const WORK_FOLDER = /^(?:projects?|dev|code|src|work|workspace|repos|git(?:hub)?|desktop|documents)\//i;

export const authorsPath: IntegrityRule = {
  id: "authors-path",
  title: "A path from the author's computer",
  category: "Files",
  severity: "error",
  why: "The path exists on one computer only.",
  fix: "Write the path relative to the skill's folder, or ask the user where the file is.",
  examples: {
    flags: [
      {
        "SKILL.md": "Run `bash ~/Projects/skills/sample-skill/scripts/count.sh`.",
        "scripts/count.sh": "wc -l stock.csv",
      },
      { "SKILL.md": "Read the prices in `/Users/gardener7/Documents/prices.csv`." },
    ],
    allows: [
      { "SKILL.md": "Keep the settings in `~/.config/till/settings.json`." },
      { "SKILL.md": "Give a full path, such as `/Users/username/stock.csv`." },
    ],
  },
  find: (facts) =>
    facts.graph.references.flatMap(({ target, anchor, file, line, path, rest, form, invocation }) => {
      const account = NAMED_HOME.exec(path)?.[1]?.toLowerCase();
      const isPersonal =
        account !== undefined &&
        /\w{3}/.test(account) &&
        !NOBODY_IN_PARTICULAR.has(account) &&
        (isMarkdownPath(file) || !USUAL_SAMPLE_NAMES.has(account));
      const runsFromCheckout =
        anchor === "home" &&
        invocation !== undefined &&
        WORK_FOLDER.test(rest) &&
        /^[~$].*\.(?:py|sh|[cm]?[jt]s)$/.test(path);
      const isOwnFile = target.kind === "bundled" && (anchor === "home" || isPersonal);
      const isShown =
        isMarkdownPath(file) && (form === "sample" || target.kind === "example" || target.kind === "placeholder");
      if (!(isOwnFile || isPersonal || runsFromCheckout) || isShown) return [];
      return {
        file,
        line,
        severity: severityIn(facts, file, invocation !== undefined && (isOwnFile || isPersonal)),
        subject: `${file} ${account}`,
        message: `${code(path)} is a place on the author's computer, which others do not have.`,
        fix: isOwnFile ? `Write ${code(target.paths[0] ?? "")}, relative to the skill's folder.` : undefined,
      };
    }),
};
