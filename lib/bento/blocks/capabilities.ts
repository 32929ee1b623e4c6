import { APPLICATIONS, SHELL_BASICS } from "@/lib/checks/needs/programs";
import type { Evaluation } from "@/lib/model/evaluation";
import { isCapabilityNote } from "@/lib/model/fails-skill";
import type { Capability, Security } from "@/lib/model/security";
import { count, sentencesOf } from "@/lib/model/words";
import { makeBlock } from "../make-block";
import type { Chip, Item, Panel } from "../panels";
import { placeWords } from "../plain-words";
import type { Block } from "../schema";
import { itemPanels } from "./findings";
import { LANGUAGE_RULE } from "./not-checked";
import { cite, isSampleHost, LIST_LIMIT } from "./shared";

type Kind = Capability["kind"];

const TITLES: Record<Kind, string> = {
  host: "Hosts it contacts",
  permission: "Tools it may use without asking",
  program: "Other programs it runs",
  variable: "Variables it reads",
  path: "Paths outside your project",
};

const OPEN_KINDS: Kind[] = ["host", "permission"];
const FOLDED_KINDS: Kind[] = ["program", "variable", "path"];

/** A host that only a script names is the one surprise among these facts. */
function isUntoldHost({ kind, declared }: Capability): boolean {
  return kind === "host" && !declared;
}

function chipOf(capability: Capability): Chip {
  const [at] = capability.locations;
  return { text: capability.value, ...(isUntoldHost(capability) && { tone: "warning" }), ...(at && { at }) };
}

export function capabilityPanels(capabilities: Capability[], kinds: Kind[]): Panel[] {
  return kinds.flatMap((kind): Panel[] => {
    const chips = capabilities
      .filter((capability) => capability.kind === kind)
      .sort((a, b) => Number(isUntoldHost(b)) - Number(isUntoldHost(a)))
      .map(chipOf);
    return chips.length > 0 ? [{ kind: "chips", title: TITLES[kind], chips: chips.slice(0, LIST_LIMIT) }] : [];
  });
}

/** Set by the shell or the client, so they tell a reader nothing. */
const GIVEN_VARIABLE = /^(?:HOME|PATH|PWD|USER|TMPDIR|ARGUMENTS|\w*SKILL_(?:DIR|ROOT)|CLAUDE_PLUGIN_\w+)$/;
/** Under the home folder or a system folder. A job's own input, output and scratch files are left out. */
const OUTSIDE_PATH = /^(?:~|\/(?!(?:private\/)?tmp\/)[^/]+)\//;

/** Leaves out what the needs list already, its own scripts, and what every skill with a shell touches. */
function untoldCapabilities({ security, files, fit: { requirements } }: Evaluation): Capability[] {
  const needed = requirements.flatMap(({ name }) => [
    name,
    ...(APPLICATIONS.find((application) => application.name === name)?.commands ?? []),
  ]);
  const ownFiles = files.map(({ path }) => path.slice(path.lastIndexOf("/") + 1));
  const told = new Set([...needed, ...ownFiles, ...SHELL_BASICS].map((name) => name.toLowerCase()));
  return security.capabilities.filter((capability) => {
    const { kind, value } = capability;
    if (isSampleHost(capability)) return false;
    if (kind === "path") return OUTSIDE_PATH.test(value);
    if (kind === "variable" && GIVEN_VARIABLE.test(value)) return false;
    return OPEN_KINDS.includes(kind) || !told.has(value.toLowerCase());
  });
}

/** A path that a script builds has wildcards for its unknown parts. Only the folder before them is certain. */
function withPlainPaths(capabilities: Capability[]): Capability[] {
  return capabilities
    .map((each) => (each.kind === "path" ? { ...each, value: each.value.replace(/[^/]*\*.*$/, "") } : each))
    .filter(
      ({ kind, value }, at, all) => all.findIndex((other) => other.kind === kind && other.value === value) === at,
    );
}

/** Plain facts from the scan, each once, less those on a line that a capability leads to. */
function noteItems({ findings, capabilities }: Security): Item[] {
  const told = new Set(capabilities.flatMap(({ locations }) => locations.map(placeWords)));
  const items = findings
    .filter((finding) => isCapabilityNote(finding) && finding.rule !== LANGUAGE_RULE && !told.has(placeWords(finding)))
    .map((note): Item => ({ title: sentencesOf(note.message)[0] ?? note.title, citations: [cite(note)] }));
  return items.filter(({ title }, at) => items.findIndex((item) => item.title === title) === at).slice(0, LIST_LIMIT);
}

/** What it runs and reaches, beyond what it needs. */
export function capabilitiesBlock(evaluation: Evaluation): Block {
  const capabilities = withPlainPaths(untoldCapabilities(evaluation));
  const repeated = evaluation.fit.requirements.map(({ name }) => `It starts ${name}.`);
  const notes = noteItems(evaluation.security).filter(({ title }) => !repeated.includes(title));
  const panels = capabilityPanels(capabilities, OPEN_KINDS);
  const isOpen = panels.length > 0;
  const background = [...capabilityPanels(capabilities, FOLDED_KINDS), ...itemPanels(notes, notes.length)];
  const rest = background.length > 0 ? "What else it runs and touches" : "The scan lists nothing beyond its needs";
  const untold = capabilities.filter(isUntoldHost).length;
  return makeBlock({
    id: "capabilities",
    type: "insight",
    icon: "radar",
    label: "Reach",
    level: isOpen ? "normal" : "minor",
    why: "Plain facts, which never fail a skill",
    tone: untold > 0 ? "warning" : "highlight",
    headline: isOpen ? "What it reaches" : rest,
    detail: untold > 0 ? `SKILL.md does not mention ${count(untold, "host")} that its other files contact.` : undefined,
    panels,
    backgroundTitle: isOpen ? rest : undefined,
    background,
  });
}
