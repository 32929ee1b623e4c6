import type { Evaluation } from "@/lib/model/evaluation";
import { isCapabilityNote } from "@/lib/model/fails-skill";
import type { Capability, Security } from "@/lib/model/security";
import { count } from "@/lib/model/words";
import { makeBlock } from "../make-block";
import type { Chip, Panel } from "../panels";
import type { Block } from "../schema";
import { groupByRule, itemPanels } from "./findings";
import { LIST_LIMIT } from "./shared";

const TITLES: Record<Capability["kind"], string> = {
  host: "Hosts it contacts",
  program: "Other programs it runs",
  permission: "Tools it may use without asking",
  variable: "Variables it reads",
  path: "Paths it names",
};

/** A host that only a script names is the one surprise among these facts. */
function isUntoldHost({ kind, declared }: Capability): boolean {
  return kind === "host" && !declared;
}

export function capabilityPanels(capabilities: Capability[], kinds: Capability["kind"][]): Panel[] {
  return kinds.flatMap((kind): Panel[] => {
    const chips = capabilities
      .filter((capability) => capability.kind === kind)
      .sort((a, b) => Number(isUntoldHost(b)) - Number(isUntoldHost(a)))
      .map((capability): Chip => {
        const [at] = capability.locations;
        return { text: capability.value, ...(isUntoldHost(capability) && { tone: "warning" }), ...(at && { at }) };
      });
    return chips.length > 0 ? [{ kind: "chips", title: TITLES[kind], chips: chips.slice(0, LIST_LIMIT) }] : [];
  });
}

/** Plain facts from the scan, less those on a line that a chip already leads to. */
function notePanels({ findings, capabilities }: Security): Panel[] {
  const told = new Set(capabilities.flatMap(({ locations }) => locations.map(({ file, line }) => `${file}:${line}`)));
  const notes = findings.filter((finding) => isCapabilityNote(finding) && !told.has(`${finding.file}:${finding.line}`));
  const items = groupByRule(notes, () => ({ tone: "highlight", tag: "Plain fact" }));
  return itemPanels(
    items.map(({ fix, ...fact }) => fact),
    items.length,
  );
}

/** What it runs and reaches, less what is already listed as a need. */
export function capabilitiesBlock({ security, fit }: Evaluation): Block {
  const needed = new Set(fit.requirements.map(({ name }) => name.toLowerCase()));
  const others = security.capabilities.filter(({ kind, value }) => kind === "host" || !needed.has(value.toLowerCase()));
  const hosts = others.filter(({ kind }) => kind === "host");
  const untold = hosts.filter(isUntoldHost).length;
  const panels = capabilityPanels(others, ["host", "program", "permission"]);
  return makeBlock({
    id: "capabilities",
    type: "insight",
    icon: "radar",
    label: "What it reaches",
    level: panels.length > 0 ? "normal" : "minor",
    why: "Plain facts, which never fail a skill",
    tone: untold > 0 ? "warning" : "highlight",
    headline: hosts.length > 0 ? `Its code contacts ${count(hosts.length, "host")}` : "No host is named in its code",
    detail:
      untold > 0 ? `SKILL.md does not mention the ${untold === 1 ? "one" : untold} with a warning sign.` : undefined,
    panels,
    backgroundTitle: "What else it touches",
    background: [...capabilityPanels(others, ["variable", "path"]), ...notePanels(security)],
  });
}
