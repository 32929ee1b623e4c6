import type { Analysis } from "@/lib/model/analysis";
import type { Need, Requirement } from "@/lib/model/fit";
import { NEEDS } from "@/lib/model/labels";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { inferAudience } from "./audience";
import { namedMentions, type Mention } from "./named-requirements";
import { needsFrom, sightingsIn, strengthOf, type Sightings } from "./need-model";
import { NEED_SIGNALS } from "./need-signals";
import { NEED_MODELS } from "./need-weights.generated";
import { outlineOf, type Outline } from "./outline";

const EVIDENCE_PER_REQUIREMENT = 3;
const NAMES_PER_KIND = 25;

function accessMentions(outline: Outline, sightings: Sightings, need: Need, required: boolean): Mention[] {
  const weightOf = (id: string): number => (NEED_MODELS[need].weights[id] ?? 0) * strengthOf(sightings, id);
  // The description only tips the balance; a need is optional when the body shows a real use of it.
  const passages = NEED_SIGNALS.filter(
    (signal) => (signal.for.includes(need) || signal.settles?.includes(need)) && (required || signal.showsUse === need),
  )
    .sort(
      (left, right) =>
        Number(right.showsUse === need) - Number(left.showsUse === need) || weightOf(right.id) - weightOf(left.id),
    )
    .flatMap((signal) => sightings.get(signal.id)?.passages.slice(0, 2) ?? []);
  const evidence = passages.slice(0, 2 * EVIDENCE_PER_REQUIREMENT).map(outline.cite);
  if (need === "scripts") evidence.push(...outline.scripts.slice(0, 2).map((file) => ({ file, line: 1, quote: file })));
  if (need === "shell") evidence.push(...outline.commands.slice(0, 2).map(outline.cite));
  return evidence.map((each) => ({ kind: "access", name: need, required, evidence: each }));
}

function mergeMentions(mentions: Mention[]): Requirement[] {
  const requirements = new Map<string, Requirement>();
  const counts = new Map<string, number>();
  for (const { kind, name, required, evidence } of mentions.toSorted(
    (a, b) => Number(b.required) - Number(a.required),
  )) {
    const key = `${kind} ${name.toLowerCase()}`;
    const known = requirements.get(key);
    if (known) {
      const isNew = !known.evidence.some(({ file, line }) => file === evidence.file && line === evidence.line);
      if (isNew && known.evidence.length < EVIDENCE_PER_REQUIREMENT) known.evidence.push(evidence);
    } else if ((counts.get(kind) ?? 0) < NAMES_PER_KIND) {
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      requirements.set(key, { kind, name, required, evidence: [evidence] });
    }
  }
  return [...requirements.values()];
}

/** What the skill asks of its environment and of its user. */
export function inferDemands(skill: ParsedSkill): Analysis["demands"] {
  const outline = outlineOf(skill);
  const sightings = sightingsIn(outline);
  const needs = needsFrom(sightings, NEED_MODELS);
  const access = NEEDS.flatMap((need) => accessMentions(outline, sightings, need, needs.includes(need)));
  return {
    needs,
    requirements: mergeMentions([...access, ...namedMentions(skill, outline, needs)]),
    audience: inferAudience(outline, needs),
  };
}
