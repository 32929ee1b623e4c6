import { posix } from "node:path";
import type { TextFile } from "@/lib/skill/parsed-skill";
import { languageOf } from "@/lib/skill/scripts/languages";
import { mentionsInShell, plainMention, type LineMention } from "./command-mentions";
import { pathWordsIn } from "./path-words";
import { NO_WORDING, type Mention, type Wording } from "./reference";

/** Stands for the folder of the script that holds a path. */
export const SCRIPT_FOLDER = "${SCRIPT_FOLDER}";

/** Longer lines are minified code or data. */
const MAX_LINE_CHARACTERS = 1_000;
const SHELL_OWN_FOLDER = /\$\(dirname (?:-- )?"?\$\{?(?:0|BASH_SOURCE(?:\[0\])?)\}?"?\)/g;
const SHELL_ASSIGNMENT = /^\s*(?:readonly |local |export )?(\w+)=(.*)/;
const ASSIGNMENT = /^\s*(?:const |let |var )?(\w+)(?:: \w+)? = (.*?);?$/;
/** The usual ways for Python and JavaScript to name a script's own folder. */
const OWN_FOLDER = [
  /(?:pathlib\.)?Path\(__file__\)(?:\.(?:resolve|absolute)\(\))?\.parent\b/,
  /os\.path\.dirname\((?:os\.path\.(?:abs|real)path\(__file__\)|__file__)\)/,
  /\b__dirname\b|import\.meta\.dirname/,
];
const NAME_PART = /^(?:\s*[/,]\s*["']([\w./-]+)["']|\.parent\b)/;
const COMMENT = /^\s*(?:#|\/\/|\*)/;
const STARTS_PROGRAM = /\b(?:subprocess\.\w+|os\.system|(?:spawn|exec|execFile)(?:Sync)?)\(/;
const TESTS_FOR_FILE = /\.exists\(|\.is_file\(|isfile\(|existsSync\(|(?:\[|test) (?:! )?-[efrx] /;

/** Variables whose value is a folder relative to the script, such as `..`. */
type Folders = Map<string, string>;

function shellFolders(lines: string[]): Folders {
  const folders: Folders = new Map();
  for (const line of lines) {
    const [, name, value = ""] = SHELL_ASSIGNMENT.exec(line) ?? [];
    if (name === undefined) continue;
    const bare = value.replace(SHELL_OWN_FOLDER, "$$_HERE").replace(/["{}]|\$\(cd (?:-\S+ )*| .{0,30}&& pwd.*/g, "");
    const [, base = "", rest = ""] = /^\$(\w+)((?:\/[\w.-]+)*)$/.exec(bare) ?? [];
    const folder = base === "_HERE" ? "." : folders.get(base);
    if (folder === undefined) folders.delete(name);
    else folders.set(name, posix.join(folder, `.${rest}`));
  }
  return folders;
}

function shellMentions(lines: string[]): LineMention[][] {
  const folders = shellFolders(lines).set("_HERE", ".");
  // Padding keeps every column, and makes one word of the substitution and the path after it.
  const named = lines.map((line) => line.replace(SHELL_OWN_FOLDER, (found) => "$_HERE".padEnd(found.length, "_")));
  return mentionsInShell(named).map((mentions, index) =>
    mentions.map((mention): LineMention => {
      const [, variable = "", rest = ""] = /^\$\{?(\w+?)_*\}?\/(.*)/.exec(mention.path) ?? [];
      const folder = folders.get(variable);
      const written = lines[index]?.slice(mention.column, mention.column + mention.written.length) ?? "";
      const startsRelativePath = mention.invocation && /^(?:\.\/)?\w[\w./-]*$/.test(mention.path);
      if (folder === undefined)
        return startsRelativePath ? mention : { ...mention, form: "sample", invocation: undefined };
      const form = mention.invocation ? mention.form : "sample";
      return { ...mention, written, form, path: `${SCRIPT_FOLDER}/${folder}/${rest}`, followsCd: false };
    }),
  );
}

/** A path that a line builds from the script's own folder, such as `Path(__file__).parent / "data" / "rates.csv"`. */
function builtPath(line: string, folders: Folders): (LineMention & { end: number }) | null {
  const own = OWN_FOLDER.find((pattern) => pattern.test(line))?.exec(line);
  if (!own && folders.size === 0) return null;
  const start =
    own ?? [...line.matchAll(/(?<![\w.])\w+(?=\s*[/,]\s*["']|\.parent\b)/g)].find(([name]) => folders.has(name));
  if (!start) return null;
  let path = own ? "." : (folders.get(start[0]) ?? ".");
  let end = start.index + start[0].length;
  for (let part; (part = NAME_PART.exec(line.slice(end))); end += part[0].length)
    path = posix.join(path, part[1] ?? "..");
  // `dirname` around it climbs once more than is counted here.
  if (/dirname\($/.test(line.slice(0, start.index))) return null;
  return { column: start.index, end, written: line.slice(start.index, end), path, form: "script-path" };
}

function codeMentions(lines: string[]): LineMention[][] {
  const folders: Folders = new Map();
  return lines.map((line) => {
    const samples = pathWordsIn(line)
      .filter(({ column, text }) => text.includes("/") || line[column + text.length] !== "(")
      .map(({ column, text }) =>
        plainMention(
          column,
          text,
          STARTS_PROGRAM.test(line) && /^scripts\/.*\.(?:py|sh|[cm]?js)$/.test(text) ? "script-path" : "sample",
        ),
      );
    const built = COMMENT.test(line) ? null : builtPath(line, folders);
    const name = ASSIGNMENT.exec(line)?.[1];
    if (name !== undefined && built && /^\)*;?\s*$/.test(line.slice(built.end))) folders.set(name, built.path);
    else if (name !== undefined) folders.delete(name);
    return built ? [...samples, { ...built, path: `${SCRIPT_FOLDER}/${built.path}` }] : samples;
  });
}

/** Code says what it does with a file much as a sentence does: `open(…)`, `output = …`. */
function wordingOf({ form, column, written }: LineMention, line: string): Wording {
  return form === "script-path"
    ? { ...NO_WORDING, before: line.slice(0, column), after: line.slice(column + written.length) }
    : NO_WORDING;
}

/** Every path in a text file that is not Markdown. Only those built from the script's own folder count as promises. */
export function scriptMentions({ path: file, text }: TextFile): Mention[] {
  const lines = text.split("\n").map((line) => line.slice(0, MAX_LINE_CHARACTERS));
  const byLine = languageOf(file, text) === "bash" ? shellMentions(lines) : codeMentions(lines);
  return byLine.flatMap((mentions, index) =>
    mentions
      .filter(({ path }) => !(path.startsWith("/") && COMMENT.test(lines[index] ?? "")))
      .map((mention) => {
        const isTested =
          mention.form !== "sample" && TESTS_FOR_FILE.test(lines.slice(Math.max(0, index - 3), index + 4).join("\n"));
        return {
          file,
          line: index + 1,
          wording: isTested ? { ...NO_WORDING, after: "if it exists" } : wordingOf(mention, lines[index] ?? ""),
          ...mention,
        };
      }),
  );
}
