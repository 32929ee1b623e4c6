import type { Evaluation } from "@/lib/model/evaluation";
import type { Need, Requirement } from "@/lib/model/fit";
import { NEED_LABELS, NEEDS } from "@/lib/model/labels";
import { capitalise, count, listOf } from "@/lib/model/words";
import { makeBlock } from "../make-block";
import type { Chip, Item, Panel } from "../panels";
import type { Block } from "../schema";
import { itemPanels } from "./findings";
import { cite, LIST_LIMIT, overflowPanels } from "./shared";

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
  const chips = requirements.slice(0, LIST_LIMIT).map(({ name, evidence: [first] }): Chip => {
    return { text: name, ...(first && { at: { file: first.file, line: first.line } }) };
  });
  return chips.length > 0 ? [{ kind: "chips", title, chips }] : [];
}

/** The headline tells of access, and these of everything else. */
function namedNeedPanels(requirements: Requirement[]): Panel[] {
  const required = requirements.filter((each) => each.required);
  const optional = requirements.filter((each) => !each.required && each.kind !== "access");
  return [
    ...Object.entries(TITLES).flatMap(([kind, title]) =>
      chipPanels(
        title,
        required.filter((each) => each.kind === kind),
      ),
    ),
    ...chipPanels("Optional, or used in its examples", optional),
  ];
}

function evidenceItem(requirement: Requirement): Item {
  return {
    title: nameOf(requirement),
    tag: requirement.required ? "Required" : "Optional",
    citations: requirement.evidence.map(cite),
  };
}

function headlineOf(needs: Need[]): string {
  if (needs.length === 0) return "No need for special access was found";
  const labels = { ...NEED_LABELS, scripts: "its scripts", ...(needs.length === NEEDS.length && { files: "files" }) };
  return `Needs ${listOf(needs.map((need) => labels[need]))}`;
}

/** Like the install command, this is not offered for a skill that should not be installed. */
function setupPanels({ fit: { setup = [] }, answer }: Evaluation): Panel[] {
  if (setup.length === 0 || answer.level === "avoid") return [];
  const note = "These package names are the author's, and were not vetted.";
  return [{ kind: "command", title: "Set-up command", text: setup.join("\n"), note }];
}

export function needsBlock(evaluation: Evaluation): Block {
  const { needs, requirements, status } = evaluation.fit;
  const ranked = requirements
    .filter(({ kind, required, evidence }) => evidence.length > 0 && (required || kind !== "access"))
    .sort((a, b) => Number(b.required) - Number(a.required));
  const hasHosts = evaluation.security.capabilities.some(({ kind }) => kind === "host");
  const shown = needs.filter(
    (need) => ranked.some(({ kind, name }) => kind === "access" && name === need) || (need === "network" && hasHosts),
  );
  const guessed = needs.filter((need) => !shown.includes(need)).map((need) => NEED_LABELS[need]);
  const reachesOut =
    hasHosts || ranked.some(({ kind }) => kind === "package" || kind === "key" || kind === "mcp-server");
  return makeBlock({
    id: "requirements",
    type: "insight",
    icon: "package-check",
    label: "Needs",
    status,
    level: reachesOut ? "notable" : "normal",
    why: reachesOut ? "It needs packages, keys or outside services" : "It needs no package, key or outside service",
    tone: "highlight",
    headline: headlineOf(shown),
    detail:
      guessed.length > 0 ? `By its wording it may need ${listOf(guessed)}, which “Your setup” assumes.` : undefined,
    panels: [...namedNeedPanels(requirements), ...setupPanels(evaluation)],
    backgroundTitle: `Evidence for ${count(ranked.length, "need")}`,
    background: [
      ...itemPanels(ranked.slice(0, LIST_LIMIT).map(evidenceItem), LIST_LIMIT),
      ...overflowPanels(ranked.length, "need"),
    ],
  });
}
