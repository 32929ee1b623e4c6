const PLACEHOLDER = "[path removed]";

/** One name within a path. Sentence punctuation and quotes end it. */
const NAME = String.raw`[^\s/\\"'${"`"}<>|()\[\]{},;，。；、（）]`;
const SLASH = String.raw`[/\\]{1,2}`;
/** A folder such as "Application Support" holds spaces. A slash after it shows that the path goes on. */
const FOLDER = String.raw`${NAME}{1,255}(?:(?<![.:!?]) (?:[A-Z][\w-]{0,30}|\(\w{1,8}\))){0,2}${SLASH}`;
const START = String.raw`(?<![\w/\\.~%@+-])`;
const WEB_ADDRESS = String.raw`https?://[^\s"'<>]+`;
const ROOT = String.raw`(?:file:/{1,3}|[A-Za-z]:${SLASH}|\\\\|(?:~\w{0,32}|\.{1,2}|\$\{?\w{1,32}\}?|%\w{1,32}%)${SLASH})`;

const PATH_OR_ADDRESS = new RegExp(
  [
    WEB_ADDRESS,
    String.raw`${START}${ROOT}(?:${FOLDER}){0,64}${NAME}{0,255}`,
    // A lone "/word" is a slash command more often than a path.
    String.raw`${START}/{1,2}(?:${FOLDER}){1,64}${NAME}{0,255}`,
    String.raw`${START}(?<relative>(?:[\w.@+-]{1,255}${SLASH}){1,64}[\w.@+-]{0,255})`,
  ].join("|"),
  "g",
);

const ARTIFACT_FOLDER = /^(?:results?|artifacts?|reports?|runs?|logs?|outputs?|workspaces?|tmp|AgentKit)[/\\]/i;
const DATA_FILE = /\.(?:jsonl?|md|txt|log|csv|ya?ml|html?|pdf|py|sh|zip)$/i;

/** "pass/fail" and "read/write/delete" are prose, and "scripts/run.py" is the skill's own file. */
function isRelativeServerPath(text: string): boolean {
  const depth = text.split(/[/\\]+/).length - 1;
  const namesFile = DATA_FILE.test(text);
  return ARTIFACT_FOLDER.test(text) ? depth >= 2 || namesFile : depth >= 2 && (namesFile || text.includes("_"));
}

/**
 * Takes file system paths out of SkillTester's prose, and leaves web addresses alone.
 * A path that `knownText` also holds is the skill's own wording, and stays.
 */
export function removeServerPaths(text: string, knownText = ""): string {
  if (!/[/\\]/.test(text)) return text;
  return text.replace(PATH_OR_ADDRESS, (match: string, relative: string | undefined) => {
    if (/^https?:/.test(match)) return match;
    const path = match.replace(/[.:!?]{1,3}$/, "");
    if (relative !== undefined && !isRelativeServerPath(path)) return match;
    return knownText.includes(path) ? match : PLACEHOLDER + match.slice(path.length);
  });
}

/** The same for every string of a reply. */
export function withoutServerPaths<Reply>(reply: Reply): Reply {
  return JSON.parse(JSON.stringify(reply), (_key, value: unknown) =>
    typeof value === "string" ? removeServerPaths(value) : value,
  ) as Reply;
}
