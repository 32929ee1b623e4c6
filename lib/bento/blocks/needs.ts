import type { Evaluation } from "@/lib/model/evaluation";
import type { Evidence } from "@/lib/model/finding";
import type { Need, Requirement } from "@/lib/model/fit";
import { NEED_LABELS, NEEDS } from "@/lib/model/labels";
import { capitalise, count, listOf } from "@/lib/model/words";
import { isMarkdownPath } from "@/lib/skill/parsed-skill";
import { makeBlock } from "../make-block";
import type { Chip, Item, Panel } from "../panels";
import type { Block } from "../schema";
import { itemPanels } from "./findings";
import { cite, contactsAHost, LIST_LIMIT, overflowPanels } from "./shared";

const TITLES: Record<Exclude<Requirement["kind"], "access">, string> = {
  program: "Programs",
  package: "Packages",
  key: "Keys",
  "mcp-server": "MCP servers",
  "operating-system": "Operating systems",
};

function nameOf({ kind, name }: Requirement): string {
  const need = NEEDS.find((id) => id === name);
  return kind === "access" && need ? capitalise(NEED_LABELS[need]) : name;
}

function chipPanels(title: string, requirements: Requirement[]): Panel[] {
  const chips = requirements.slice(0, LIST_LIMIT).map(({ kind, name, required, evidence: [first] }): Chip => {
    const text = kind === "mcp-server" && !required ? `${name} MCP server` : name;
    return { text, ...(first && { at: { file: first.file, line: first.line } }) };
  });
  return chips.length > 0 ? [{ kind: "chips", title, chips }] : [];
}

/** The headline tells of access, and these of everything else. */
function namedNeedPanels(requirements: Requirement[]): Panel[] {
  const required = requirements.filter((each) => each.required);
  // A name that is both a program and a package is told once.
  const optional = [...required, ...requirements]
    .filter(({ name }, at, all) => all.findIndex((other) => other.name === name) === at)
    .filter((each) => !each.required && each.kind !== "access");
  return [
    ...Object.entries(TITLES).flatMap(([kind, title]) =>
      chipPanels(
        title,
        required.filter((each) => each.kind === kind),
      ),
    ),
    ...chipPanels("Also named, and perhaps not needed", optional),
  ];
}

function evidenceItem(requirement: Requirement): Item {
  return {
    title: nameOf(requirement),
    tag: requirement.required ? "Required" : "Named",
    citations: requirement.evidence.map(cite),
  };
}

const SHORT_LABELS: Record<Need, string> = { shell: "a shell", files: "files", network: "network", scripts: "scripts" };

/** Three or more are named briefly, to fit a headline. */
function wordsFor(needs: Need[]): string {
  const labels = needs.length > 2 ? SHORT_LABELS : { ...NEED_LABELS, scripts: "its scripts" };
  return listOf(needs.map((need) => labels[need]));
}

interface Access {
  /** Needed for the core job, with a line that shows it. */
  shown: Need[];
  /** Needed by the estimate, though no line shows it. */
  guessed: Need[];
  /** Used on a line of SKILL.md, though not needed by the estimate. */
  aside: Need[];
}

function accessOf({ fit: { needs, requirements }, security }: Evaluation): Access {
  const linesOf = (need: Need): Evidence[] =>
    requirements.find(({ kind, name }) => kind === "access" && name === need)?.evidence ?? [];
  const isShown = (need: Need): boolean => linesOf(need).length > 0 || (need === "network" && contactsAHost(security));
  return {
    shown: needs.filter(isShown),
    guessed: needs.filter((need) => !isShown(need)),
    aside: NEEDS.filter((need) => !needs.includes(need) && linesOf(need).some(({ file }) => isMarkdownPath(file))),
  };
}

/** Lines can show that access is needed, but never that other access is not. */
function headlineOf({ shown, guessed, aside }: Access): string {
  if (shown.length === NEEDS.length) return "Needs a shell, files, the network and its scripts";
  if (shown.length > 0) return `Needs at least ${wordsFor(shown)}`;
  const possible = NEEDS.filter((need) => guessed.includes(need) || aside.includes(need));
  return possible.length > 0 ? `May need ${wordsFor(possible)}` : "No need for access was recognised";
}

function detailOf({ shown, guessed, aside }: Access): string | undefined {
  if (shown.length === 0 && aside.length === 0 && guessed.length > 0)
    return "This is a guess from its wording, which “Your setup” assumes.";
  const sentences = [
    guessed.length > 0 && `By its wording it may need ${wordsFor(guessed)}, which “Your setup” assumes.`,
    aside.length > 0 && `Some lines call for ${wordsFor(aside)}, which “Your setup” takes as optional.`,
  ].filter((sentence) => sentence !== false);
  if (sentences.length > 0) return sentences.join(" ");
  return shown.length === 0 ? "Access that its text only implies can be missed." : undefined;
}

/** Like the install command, this is not offered for a skill that should not be installed. */
function setupPanels({ fit: { setup = [] }, answer }: Evaluation): Panel[] {
  if (setup.length === 0 || answer.level === "avoid") return [];
  const note = "These package names are the author's, and were not vetted.";
  return [{ kind: "command", title: "Set-up command", text: setup.join("\n"), note }];
}

export function needsBlock(evaluation: Evaluation): Block {
  const { requirements, status } = evaluation.fit;
  const access = accessOf(evaluation);
  const ranked = requirements
    .filter(({ kind, name, required }) => required || kind !== "access" || access.aside.some((need) => need === name))
    .filter(({ evidence }) => evidence.length > 0)
    .sort((a, b) => Number(b.required) - Number(a.required));
  const reachesOut =
    contactsAHost(evaluation.security) ||
    ranked.some(({ kind }) => kind === "package" || kind === "key" || kind === "mcp-server");
  return makeBlock({
    id: "requirements",
    type: "insight",
    icon: "package-check",
    label: "Needs",
    status,
    level: reachesOut ? "notable" : "normal",
    why: reachesOut ? "It names packages, keys or outside services" : "No package, key or outside service was found",
    tone: "highlight",
    headline: headlineOf(access),
    detail: detailOf(access),
    panels: [...namedNeedPanels(requirements), ...setupPanels(evaluation)],
    backgroundTitle: `Evidence for ${count(ranked.length, "need")}`,
    background: [
      ...itemPanels(ranked.slice(0, LIST_LIMIT).map(evidenceItem), LIST_LIMIT),
      ...overflowPanels(ranked.length, "need"),
    ],
  });
}
