import { localPathError, noSourceError, refusePlaceholder } from "./input-errors";
import { parseLink } from "./link";
import { skillsShListing } from "./registry-links";
import {
  checkedRef,
  folderOf,
  percentDecoded,
  refuseParentSegments,
  repositoryOn,
  splitAt,
  type Location,
} from "./segments";

interface TargetRules {
  /** What `OWNER/REPO@x` names. Installers disagree. */
  at: "skill" | "ref";
  /** In a command, `#x` after a repository's address is a revision; in a browser's link it is a heading. */
  inCommand: boolean;
}

const LOCAL_PATH = /^(?:\.{1,2}(?:[/\\]|$)|[/\\~]|[a-z]:[/\\])/i;
const SSH_ADDRESS =
  /^(?:(?:git\+)?ssh:\/\/(?:[\w.-]+@)?([\w.-]+)(?::\d+)?\/|git:\/\/([\w.-]+)\/|[\w.-]+@([\w.-]+):)(.+)$/;
/** GitHub's owner names hold no dots, so a first segment with one is a host. */
const BARE_DOMAIN = /^(?:[a-z\d-]+\.)+(?!(?:md|zip|skill|tgz|gz|tar|txt|json)(?:$|\/))[a-z]{2,}(?::\d+)?(?:[/?#]|$)/i;

function withFragment(location: Location, fragment: string | undefined, rules: TargetRules): Location {
  if (!fragment) return location;
  const [ref, skill] = rules.at === "skill" ? splitAt(fragment, "@") : [fragment];
  const skills = [...(location.source.skills ?? []), ...(skill ? [percentDecoded(skill)] : [])];
  const source = {
    ...location.source,
    ref: checkedRef(percentDecoded(ref)),
    skills: skills.length ? skills : undefined,
  };
  return { ...location, source };
}

function address(text: string, rules: TargetRules, isClone = false): Location {
  const [base, fragment] = splitAt(text, "#");
  const location = parseLink(base);
  const { host, ref, skills } = location.source;
  if (!["github", "gitlab", "git"].includes(host) || ref || location.installer) return location;
  if (rules.at === "ref" && skills)
    return { source: { ...location.source, ref: checkedRef(skills[0]), skills: undefined } };
  const isHeading =
    base.includes("?") || fragment === "readme" || !(rules.inCommand || isClone || base.endsWith(".git"));
  return isHeading ? location : withFragment(location, fragment, rules);
}

function shorthand(host: "github" | "gitlab", text: string, rules: TargetRules): Location {
  const [base, fragment] = splitAt(text, "#");
  refuseParentSegments(base);
  // An `@` that opens a folder's name, as in `packages/@acme/x`, belongs to the path.
  const at = base.search(/(?<!\/)@/);
  const [path, suffix] = at === -1 ? [base] : [base.slice(0, at), base.slice(at + 1)];
  const segments = path.split("/").filter(Boolean);
  if (segments.length < 2) throw noSourceError();
  if (host === "github" && /^(?:tree|blob)$/.test(segments[2] ?? "") && segments.length > 3) {
    return parseLink(`https://github.com/${base}`);
  }
  const source = repositoryOn(host, host === "github" ? segments.slice(0, 2) : segments);
  if (host === "github") source.path = folderOf(percentDecoded(segments.slice(2).join("/")));
  if (suffix && rules.at === "ref") source.ref = checkedRef(suffix);
  else if (suffix) source.skills = [suffix];
  return withFragment({ source }, fragment, rules);
}

/** The word of a command that says where the skill is: an address, an ssh remote or a shorthand. */
export function parseTarget(word: string, rules: TargetRules): Location {
  refusePlaceholder(word.split("?", 1)[0] ?? "");
  if (LOCAL_PATH.test(word)) throw localPathError(word);
  const [, sshHost, gitHost, scpHost, remotePath] = SSH_ADDRESS.exec(word) ?? [];
  if (remotePath) {
    const [path, fragment] = splitAt(remotePath, "#");
    const clone = `https://${sshHost ?? gitHost ?? scpHost}/${path.replace(/(?:\.git)?\/?$/, ".git")}`;
    return address(fragment ? `${clone}#${fragment}` : clone, rules, true);
  }
  const [, prefix, rest = ""] = /^(github|gh|gitlab|skills-sh):(.*)$/i.exec(word) ?? [];
  if (prefix === "skills-sh") return skillsShListing(rest.split("/"));
  if (prefix) return shorthand(prefix.toLowerCase() === "gitlab" ? "gitlab" : "github", rest, rules);
  if (BARE_DOMAIN.test(word)) return address(`https://${word}`, rules);
  if (/^[a-z][a-z\d+.-]*:/i.test(word)) return address(word.replace(/^git\+/, ""), rules);
  return shorthand("github", word, rules);
}
