import type { Location } from "@/lib/model/finding";
import type { Capability } from "@/lib/model/security";
import { clip } from "@/lib/skill/evidence";
import type { Judged } from "./apply-rules";
import { hostIn, isLocal, isPlaceholder, outsideHostsOf } from "./context/hosts";
import { isTestPath, tidyPath } from "./context/paths";
import { runsAsCode, type Action, type SkillFacts } from "./facts";
import { UNKNOWN } from "./flow/value";
import { lineCounter } from "./lines";
import { maskSecrets } from "./mask";
import { grantedTools } from "./tool-grants";

const MAX_OF_A_KIND = 60;
const MAX_LOCATIONS = 5;
const KINDS: Capability["kind"][] = ["host", "program", "variable", "path", "permission"];
const SHELL_BUILT_IN =
  /^(?:echo|printf|cd|export|set|unset|exit|return|local|read|shift|test|true|false|break|continue|trap|wait|pwd|source|command|type|exec|eval|shopt|pushd|popd|getopts|then|fi|do|done|else|if|for|while|function|param)$/;
/** Read from the text, since a variable matters wherever it is read, not only where its value reaches a call. */
const VARIABLE_READ =
  /(?:environ(?:\.get\(|\[)|getenv\(|env\.get\(|process\.env\[)\s{0,40}["'](\w{1,80})["']|process\.env\.(\w{1,80})/g;

/** A client library is often given its address once, in a constant, and then called by paths alone. */
const ADDRESS_CONSTANT =
  /(?:api|base|endpoint|host|server)(?:_?ur[il])?["']?(?:: ?str)? ?[:=,] ?f?["'`](https?:\/\/[^\s"'`]{1,200})/gi;

function usesOf(action: Action): [Capability["kind"], string][] {
  if (action.type === "request") return outsideHostsOf(action.address).map((host) => ["host", host]);
  if (action.type === "variable")
    return /^[A-Z][A-Z\d_]+$/.test(action.name) &&
      !/^(?:BASH\w*|RANDOM|LINENO|OPT\w+|SECONDS|FUNCNAME|PIPESTATUS|REPLY)$/.test(action.name)
      ? [["variable", action.name]]
      : [];
  if (action.type === "run")
    return /^[a-z][a-z\d.+-]*$/.test(action.program) &&
      // Cmdlets and lines of sample output start with a capital. Programs do not.
      !action.isCapitalised &&
      !/\.(?:sh|py|[cm]?js|ps1|json)$/.test(action.program) &&
      action.place.setting !== "sample" &&
      !SHELL_BUILT_IN.test(action.program)
      ? [["program", action.program]]
      : [];
  if (action.type !== "read" && action.type !== "write" && action.type !== "delete") return [];
  return action.path.texts
    .map((path) => tidyPath(path.slice(0, 300)))
    .filter((path) => /^[\w~./][^\s]*$/.test(path) && /[./]\w/.test(path) && !/this-file|made-at-|^\/dev\//.test(path))
    .map((path) => ["path", path.replaceAll(UNKNOWN, "*")]);
}

/** Plain facts about what the skill's scripts, and the commands in SKILL.md, touch. */
export function capabilitiesOf(facts: SkillFacts, judged: Judged[]): Capability[] {
  const { skill, actions, files } = facts;
  const main = skill.mainFile.text.toLowerCase();
  const found = new Map(KINDS.map((kind) => [kind, new Map<string, Capability>()]));

  function isDeclared(kind: Capability["kind"], value: string, at: Location): boolean {
    if (at.file === skill.mainFile.path) return true;
    if (kind === "host") return main.includes(value) || facts.services.isNamed(value, at);
    const term = (
      kind === "path" ? (value.split("/").findLast((part) => /\w/.test(part)) ?? value) : value
    ).toLowerCase();
    return kind === "program"
      ? new RegExp(`\\b${term.replace(/[.+]/g, "\\$&")}\\b`).test(main)
      : main.includes(term.replaceAll("*", ""));
  }

  function note(kind: Capability["kind"], value: string, { file, line }: Location): void {
    const ofKind = found.get(kind);
    const known = ofKind?.get(value);
    if (!known && ofKind && ofKind.size < MAX_OF_A_KIND) {
      ofKind.set(value, {
        kind,
        value: clip(maskSecrets(value), 200),
        locations: [{ file, line }],
        declared: isDeclared(kind, value, { file, line }),
      });
    } else if (
      known &&
      known.locations.length < MAX_LOCATIONS &&
      !known.locations.some((at) => at.file === file && at.line === line)
    )
      known.locations.push({ file, line });
  }

  for (const action of actions) {
    const { place } = action;
    if (!runsAsCode(place) && place.file !== skill.mainFile.path) continue;
    const uses = usesOf(action);
    if (uses.length > 0 && place.stance() === "direct") for (const [kind, value] of uses) note(kind, value, place);
  }
  for (const { path, text, isScript } of files) {
    if (!isScript || text === null) continue;
    const lineAt = lineCounter(text);
    for (const { 1: quoted, 2: dotted, index } of text.matchAll(VARIABLE_READ))
      note("variable", quoted ?? dotted ?? "", { file: path, line: lineAt(index) });
    const constantLineAt = lineCounter(text);
    for (const { 1: address = "", index } of isTestPath(path) ? [] : text.matchAll(ADDRESS_CONSTANT)) {
      const host = hostIn(address);
      if (host && !isLocal(host) && !isPlaceholder(host))
        note("host", host, { file: path, line: constantLineAt(index) });
    }
  }
  for (const { host, at } of judged) if (host) note("host", host, at);
  const { tools, at } = grantedTools(skill);
  for (const tool of tools) note("permission", tool, at);
  return [...found.values()].flatMap((ofKind) => [...ofKind.values()]);
}
