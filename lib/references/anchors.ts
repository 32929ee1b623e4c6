import type { FileIndex } from "./file-index";
import type { Anchor } from "./reference";
import { SCRIPT_FOLDER } from "./script-mentions";

export interface AnchoredPath {
  anchor: Anchor;
  rest: string;
  /** `rest` lies in this skill's folder. */
  isOwn: boolean;
}

/** Claude Code's and OpenClaw's variables, and what authors write for the agent to fill in. */
const SKILL_VARIABLE =
  /^\W*(?:(?:claude|this|absolute|path.to)\W?_?)*skill(?:.?(?:base|root))?.?(?:dir|directory|path|root|folder|home)\W*$|^\W+baseDir\W+$/i;
const PLUGIN_VARIABLE = /^\$\{?\w*PLUGIN_ROOT\}?$/;
const INSTALL_FOLDER = /(?:^|\/)(?:\.[\w-]+|\$\{?\w+_HOME\}?|mnt)\/(?:[\w.-]+\/)?(?:skills|plugins)(?:\/|$)/;
const HOME = /^(?:~|\$\{?HOME\}?|(?:[A-Za-z]:)?\/(?:Users|home)\/[^/]+)\//;
const STARTS_ELSEWHERE = /^(?:[/~$<{[%]|[A-Za-z]:\/)/;

function anchorOfPrefix(prefix: string): Anchor {
  if (/path\/to|[<[]|\.\.\./.test(prefix)) return "skill";
  if (PLUGIN_VARIABLE.test(prefix.split("/", 1)[0] ?? "")) return "plugin";
  if (INSTALL_FOLDER.test(prefix)) return "install-folder";
  if (HOME.test(`${prefix}/`)) return "home";
  return STARTS_ELSEWHERE.test(prefix) ? "unknown" : "repository";
}

/** Splits a path into what it starts from and the rest. `names` are those that the skill's folder goes by. */
export function anchorOf(path: string, names: string[], index: FileIndex): AnchoredPath {
  const segments = path.split("/");
  const [first = ""] = segments;
  const from = (start: number): string => segments.slice(start).join("/");
  if (first === SCRIPT_FOLDER) return { anchor: "script", rest: from(1), isOwn: true };
  const isOwnPlaceholder = ["skill", ...names].some((name) =>
    [`<${name}>`, `<${name}-path>`, `<${name}-dir>`].includes(first),
  );
  if (segments.length > 1 && (isOwnPlaceholder || (SKILL_VARIABLE.test(first) && !/^[a-z-]+$/.test(first)))) {
    const repeatsName = names.includes(segments[1] ?? "") && index.under(segments[1] ?? "").length === 0;
    return { anchor: "skill", rest: from(repeatsName ? 2 : 1), isOwn: true };
  }
  if (index.under(first).length > 0) return { anchor: "none", rest: path, isOwn: true };

  const own = segments.findLastIndex(
    (segment, at) =>
      names.includes(segment) &&
      at < segments.length - 1 &&
      (segments[at - 1] === "skills" || segments[at - 1] === ".." || index.exact(from(at + 1)) !== undefined),
  );
  if (own !== -1) {
    const prefix = segments.slice(0, own).join("/");
    const anchor = /^[./]*$/.test(prefix) ? "skill" : anchorOfPrefix(prefix);
    return { anchor, rest: from(own + 1), isOwn: true };
  }
  if (PLUGIN_VARIABLE.test(first)) return { anchor: "plugin", rest: from(1), isOwn: false };
  if (INSTALL_FOLDER.test(path)) return { anchor: "install-folder", rest: path, isOwn: false };
  if (HOME.test(path)) return { anchor: "home", rest: path.replace(HOME, ""), isOwn: false };
  if (STARTS_ELSEWHERE.test(path) && segments.length > 1) return { anchor: "unknown", rest: from(1), isOwn: false };
  return { anchor: "none", rest: path, isOwn: true };
}
